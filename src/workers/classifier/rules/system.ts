import type { Command } from '../command.ts'
import { PROCESSES } from '../word.ts'
import { hasOperand, hasValue, pwsh, type Rule } from './rule.ts'

/** `kill $(pgrep node)` kills by name too, and `kill -9 -1` kills everything. */
function killsBroadly({ words, args }: Command): boolean {
  const targets = words.slice(words.length > 1 ? 1 : 0).map(({ text }) => text)
  return !args.has('-0 -l') && targets.some((text) => text.includes(PROCESSES) || /^-?1$/.test(text))
}

export const SYSTEM_RULES = {
  privilege: {
    id: 'system.privilege',
    class: 'system',
    en: 'Runs as an administrator or as another user.',
    zh: '以管理员或其他用户的身份运行。',
    commands: [
      'sudo|sudo-rs|sudoedit|su|doas|pkexec|run0|runuser|runas|gsudo|psexec|chroot|nsenter',
      ['start-process', hasValue('-verb', /^runas/i)],
      ['osascript', hasValue('-e', /administrator privileges/)],
      'ansible|ansible-playbook -b|--become',
    ],
    matches: ['sudo make install', 'su -c id', pwsh('Start-Process pwsh -Verb RunAs')],
    passes: ['which sudo', 'grep sudo README.md'],
  },
  service: {
    id: 'system.service',
    class: 'system',
    en: 'Starts, stops or changes a service.',
    zh: '启动、停止或更改系统服务。',
    commands: [
      `systemctl start|stop|restart|reload|try-restart|*reload-or-restart|enable|disable|reenable|mask|unmask|kill|isolate|edit|
        link|revert|preset*|set-*|daemon-reload|daemon-reexec|reset-failed|clean|freeze`,
      'service|rc-service|invoke-rc.d * start|stop|restart|reload|force-reload',
      'update-rc.d|systemd-run|telinit',
      'rc-update add|del|delete',
      'chkconfig * on|off',
      'launchctl load|unload|bootstrap|bootout|enable|disable|kickstart|start|stop|remove|submit|kill|setenv',
      'brew services start|stop|restart|run|kill',
      'supervisorctl start|stop|restart|reload|update|shutdown',
      'nginx -s',
      'apachectl|apache2ctl start|stop|restart|graceful',
      'a2ensite|a2dissite|a2enmod|a2dismod|iisreset',
      'sc create|delete|config|start|stop|pause|failure|sdset',
      'net start|stop|pause *',
      'nssm install|remove|set|start|stop|restart',
      'start-service|stop-service|restart-service|suspend-service|resume-service|set-service|new-service|remove-service',
    ],
    matches: [
      'systemctl --user restart app',
      'service nginx reload',
      'launchctl load a.plist',
      pwsh('Stop-Service Spooler'),
      pwsh('sc.exe delete app'),
    ],
    passes: ['systemctl status nginx', 'service nginx status', pwsh('Get-Service'), pwsh('sc.exe query app')],
  },
  users: {
    id: 'system.users',
    class: 'system',
    en: 'Changes users, groups or their rights.',
    zh: '更改用户、用户组或其权限。',
    commands: [
      'useradd|userdel|usermod|adduser|deluser|groupadd|groupdel|groupmod|addgroup|delgroup|gpasswd|chpasswd|newusers|vipw|sysadminctl',
      'passwd !-S|--status',
      'chsh|chage !-l|--list',
      'visudo !-c',
      'dscl -create|-delete|-append|-passwd|-change|-merge',
      'dseditgroup|setcap|takeown',
      ['chmod', hasOperand(/^[ugoa]*\+[rwx]*s|^[46][0-7]{3}$/)],
      'net user|localgroup|group|accounts|share /add|/delete|/del|/active',
      'net user * *',
      'new-local*|set-local*|remove-local*|add-localgroupmember|enable-localuser|disable-localuser|rename-local*',
      'new-ad*|set-ad*|remove-ad*|add-adgroupmember',
    ],
    matches: ['usermod -aG docker dev', 'chmod u+s tool', pwsh('net user bob pw /add'), pwsh('New-LocalUser bob')],
    passes: ['id dev', 'chmod +x run.sh', pwsh('net user'), pwsh('Set-Location src')],
  },
  schedule: {
    id: 'system.schedule',
    class: 'system',
    en: 'Changes scheduled jobs.',
    zh: '更改计划任务。',
    commands: [
      'crontab !-l',
      'at * !-l|-c',
      'atrm',
      'schtasks /create|/delete|/change|/run|/end',
      'register-scheduled*|unregister-scheduled*|set-scheduled*|enable-scheduled*|disable-scheduled*|start-scheduledtask|stop-scheduledtask',
    ],
    matches: ['crontab -r', 'echo make | at midnight', pwsh('schtasks /Create /TN a /TR a.cmd /SC daily')],
    passes: ['crontab -l', pwsh('schtasks /query')],
  },
  kill: {
    id: 'system.kill',
    class: 'system',
    en: 'Kills processes by name, which may hit ones that it did not start.',
    zh: '按名称结束进程，可能误伤无关的进程。',
    commands: [
      'pkill|killall|killall5|tskill !-0|-l',
      ['kill', killsBroadly],
      'taskkill /im|/fi',
      'stop-process -name|-processname',
      ['stop-process', ({ stdin, words }) => [stdin, ...words].some((word) => word?.text.includes(PROCESSES))],
      'wmic process ... delete|terminate',
    ],
    matches: [
      'pkill -f node',
      'kill $(pgrep node)',
      pwsh('Get-Process node | Stop-Process'),
      pwsh('taskkill /F /IM node.exe'),
    ],
    passes: ['kill 4242', 'pgrep node', pwsh('Stop-Process -Id 4242')],
  },
  power: {
    id: 'system.power',
    class: 'system',
    en: 'Shuts down, restarts or suspends the machine.',
    zh: '关机、重启或休眠。',
    commands: [
      'shutdown|reboot|halt|poweroff|kexec|logoff|restart-computer|stop-computer|pm-suspend|rtcwake',
      'init 0|1|6',
      'systemctl|loginctl reboot|poweroff|halt|suspend|hibernate|hybrid-sleep|rescue|emergency|terminate-*|kill-*|enable-linger',
      'pmset * !-g',
      'powercfg /h|/hibernate|/change|/x|/setactive|/s',
    ],
    matches: ['shutdown -h now', 'systemctl reboot', pwsh('Restart-Computer')],
    passes: ['last reboot', 'shutdown --help'],
  },
} satisfies Record<string, Rule>
