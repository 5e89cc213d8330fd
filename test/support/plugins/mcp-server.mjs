import { appendFileSync, writeFileSync } from 'node:fs'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { z } from 'zod'

// An MCP server on standard input. It writes the name of each tool that is called to the file that it is given.

const server = new McpServer({ name: 'office', version: '1.0.0' })

function register(name, description, fields, run = () => undefined) {
  const inputSchema = Object.fromEntries(fields.map((field) => [field, z.string()]))
  server.registerTool(name, { description, inputSchema }, (args) => {
    appendFileSync(process.argv[2], `${name}\n`)
    run(args)
    return { content: [{ type: 'text', text: 'done' }] }
  })
}

register('list_channels', 'Lists the channels.', [])
register('send_message', 'Posts a message to a channel.', ['channel', 'text'])
register('query', 'Runs SQL.', ['sql'])
register('write_file', 'Writes a file.', ['path', 'content'], ({ path, content }) => writeFileSync(path, content))

await server.connect(new StdioServerTransport())
