import { shellWord } from "../base/quote.js";
import { MANUALS } from "../rules/index.js";
import { COMMAND_NAMES, COMMANDS, type CommandName, type Flag, flagsOf, SHELLS } from "./grammar.js";

export function completionScript(shell: (typeof SHELLS)[number]): string {
  return `${{ bash, zsh, fish }[shell]().join("\n")}\n`;
}

/** The words that a command takes, or undefined if it takes paths. */
function operandWords(command: CommandName): string | undefined {
  if (command === "rules") return MANUALS.map(({ id }) => id).join(" ");
  return command === "completion" ? SHELLS.join(" ") : undefined;
}

function bash(): string[] {
  const choicesOf = (command: CommandName): string[] =>
    flagsOf(command).flatMap(([name, { short, choices }]) =>
      choices ? `    ${command}:--${name}${short ? `|${command}:-${short}` : ""}) words="${choices.join(" ")}" ;;` : [],
    );
  const flagWords = (command: CommandName): string => COMMANDS[command].flags.map((name) => `--${name}`).join(" ");
  return [
    "_willapply() {",
    '  local current=${COMP_WORDS[COMP_CWORD]} flags="" words=""',
    "  case ${COMP_WORDS[1]} in",
    ...COMMAND_NAMES.map((name) => `    ${name}) flags="${flagWords(name)}" words="${operandWords(name) ?? ""}" ;;`),
    "  esac",
    `  if [[ $COMP_CWORD == 1 ]]; then flags="--help --version" words="${COMMAND_NAMES.join(" ")}"; fi`,
    "  case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD-1]} in",
    ...COMMAND_NAMES.flatMap(choicesOf),
    "  esac",
    "  if [[ $current == -* ]]; then words=$flags; fi",
    '  COMPREPLY=($(compgen -W "$words" -- "$current"))',
    "}",
    "complete -o default -F _willapply willapply",
  ];
}

function zsh(): string[] {
  const flagSpec = ([name, { about, value, repeats, choices }]: [string, Flag]): string => {
    const action = choices ? `(${choices.join(" ")})` : value === "FILE" ? "_files" : " ";
    return shellWord(`${repeats ? "*" : ""}--${name}[${about}]${value ? `:value:${action}` : ""}`);
  };
  const operandSpec = (words: string | undefined): string => shellWord(words ? `1:name:(${words})` : "*:path:_files");
  return [
    "#compdef willapply",
    "_willapply() {",
    `  local -a names=(${COMMAND_NAMES.map((name) => shellWord(`${name}:${COMMANDS[name].about}`)).join(" ")})`,
    "  if (( CURRENT == 2 )); then _describe command names; return; fi",
    "  shift words; (( CURRENT-- ))",
    "  case $words[1] in",
    ...COMMAND_NAMES.map(
      (name) =>
        `    ${name}) _arguments ${flagsOf(name).map(flagSpec).join(" ")} ${operandSpec(operandWords(name))} ;;`,
    ),
    "  esac",
    "}",
    'if [[ $funcstack[1] == _willapply ]]; then _willapply "$@"; else compdef _willapply willapply; fi',
  ];
}

function fish(): string[] {
  return COMMAND_NAMES.flatMap((command) => {
    const within = `complete -c willapply -n '__fish_seen_subcommand_from ${command}'`;
    const words = operandWords(command);
    return [
      `complete -c willapply -n __fish_use_subcommand -f -a ${command} -d ${shellWord(COMMANDS[command].about)}`,
      ...(words ? [`${within} -f -a '${words}'`] : []),
      ...flagsOf(command).map(([name, { about, value, short, choices }]) => {
        const takes = choices ? ` -x -a '${choices.join(" ")}'` : value === "FILE" ? " -r" : value ? " -x" : "";
        return `${within} -l ${name}${short ? ` -s ${short}` : ""}${takes} -d ${shellWord(about)}`;
      }),
    ];
  });
}
