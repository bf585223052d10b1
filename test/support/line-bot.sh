# A line-loop bot that takes the first choice, in sh because that starts at no cost: sh line-bot.sh [FAULT [NOTES]]
# It commits FAULT at each decision, or with "once-FAULT" only in its first run. It notes each start's process id in NOTES.
fault=$1
notes=${2:-/dev/null}
case $fault in once-*) [ -s "$notes" ] && fault= || fault=${fault#once-} ;; esac
echo $$ >>"$notes"
while read -r view; do
  choice=$(printf '%s\n' "$view" | sed 's/.*"choices":\[{"id":"\([^"]*\)".*/\1/')
  case $fault in
    crash) echo "no such key: hand" >&2; exit 3 ;;
    quit) exit 0 ;;
    hang) sleep 600 & echo $! >>"$notes"; wait ;;
    no-newline) printf %s "$choice" ;;
    flood) yes | tr -d '\n' ;;
    flood-stderr) yes "thinking about it" >&2 ;;
    debug) printf 'thinking\n%s\n' "$choice" ;;
    twice) printf '%s\n%s\n' "$choice" "$choice" ;;
    nonsense) printf 'fly\033[2J\n' ;;
    blank) echo ;;
    bad-action) echo "fly $choice" ;;
    windows) printf ' %s \r\n' "$choice" | tr a-z A-Z ;;
    chatty) echo "taking $choice" >&2; echo "$choice" ;;
    sprinteur-first) echo "first-s $choice" ;;
    *) echo "$choice" ;;
  esac
done
