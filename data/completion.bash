# Completion for waygate and waygate-cli. Commands, options and their choices are read from the
# program's own --help. Where nothing is offered, bash completes file names.
# shellcheck shell=bash

_waygate_help() {
    env LC_ALL=C.UTF-8 LANGUAGE= "${1/#\~\//$HOME/}" "${@:2}" --help 2>/dev/null
}

_waygate() {
    local program=$1 word=$2 option=$3 help offers
    local choices='(([[:alnum:]-]+, )+[[:alnum:]-]+( or [[:alnum:]-]+)?)$'
    COMPREPLY=()
    # Bash splits --model=walk into three words.
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}

    if [[ $program == *waygate-cli && $COMP_CWORD -eq 1 ]]; then
        offers=$(_waygate_help "$program" | sed -n '/^Commands:/,/^$/s/^  \([a-z-]\{1,\}\).*/\1/p')
        [[ $word == -* ]] && offers='--help --version'
        compopt +o default
    else
        if [[ $program == *waygate-cli ]]; then
            help=$(_waygate_help "$program" "${COMP_WORDS[1]}")
        else
            help=$(_waygate_help "$program")
        fi
        if [[ $word == -* ]]; then
            offers=$(sed -n 's/^  \(-[a-z], \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
        elif [[ $option == --* && $(grep -F -e "  $option=" <<<"$help") =~ $choices ]]; then
            offers=${BASH_REMATCH[1]/ or / }
            offers=${offers//,/}
            compopt +o default
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "${offers-}" -- "$word")
}

complete -o default -F _waygate waygate waygate-cli
