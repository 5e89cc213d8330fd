# Parses the commands in a JSON file, and prints what the parser found. It runs none of them.
param([string] $Path)
$ErrorActionPreference = 'Stop'

$readOnly = @(Get-Variable -Scope Global | Where-Object { $_.Options -match 'ReadOnly|Constant' } | ForEach-Object Name)
$isCommand = { $args[0] -is [System.Management.Automation.Language.CommandAst] }
$parsed = foreach ($text in [System.IO.File]::ReadAllText($Path) | ConvertFrom-Json) {
    $problems = $null
    $tree = [System.Management.Automation.Language.Parser]::ParseInput($text, [ref] $null, [ref] $problems)
    @{
        names  = @($tree.FindAll($isCommand, $true) | ForEach-Object { $_.GetCommandName() } | Where-Object { $_ })
        errors = @($problems | ForEach-Object ErrorId)
    }
}
@{ readOnly = $readOnly; parsed = @($parsed) } | ConvertTo-Json -Depth 4 -Compress -EscapeHandling EscapeNonAscii
