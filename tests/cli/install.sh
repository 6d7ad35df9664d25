#!/usr/bin/env bash
# Installs into a prefix with a space, moves it, and uses it as someone who has nothing else would.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"
build=$(dirname "$(command -v plytree)")
staged_make() { MAKEFLAGS='' make -s -C "$build" "$1" DESTDIR="$scratch/stage" prefix="/my tools"; }
installs() { staged_make install && "stage/my tools/bin/plytree" --version | grep plytree; }
uninstalls() { [ -n "$(find stage -type f)" ] && staged_make uninstall && ! find stage -type f | grep .; }

ok "make install puts a working program into the prefix" installs
if [ -f "$build/playground.html" ]; then
  ok "and the playground, since it was built" cmp "$build/playground.html" "stage/my tools/share/plytree/playground.html"
fi
prefix="$scratch/moved here"
cp -R "stage/my tools" "$prefix"
ok "make uninstall leaves no file" uninstalls
PATH="$prefix/bin:$PATH"
mv trees originals
commands=$(command_names)

ok "--version prints the name and the version" matches -xE 'plytree [0-9]+\.[0-9]+\.[0-9]+' <(plytree --version)
ok "a mistyped command gets a suggestion" refuses "Did you mean 'alphabeta'?" alpha-beta
ok "a mistyped --version gets a suggestion" refuses "Did you mean '--version'?" --verison
ok "a mistyped option gets a suggestion" refuses "Did you mean --cutoff?" alphabeta --cutof strict
ok "a mistyped --help gets a suggestion" refuses "Did you mean --help?" alphabeta --hlep
leads_with_examples() { plytree "$1" --help | sed -n 3,4p | tr -d '\n' | grep '^Examples: .*plytree '; }
for name in $commands; do
  ok "$name --help leads with examples" leads_with_examples "$name"
done

quietly examples -o saved
ok "examples saves every file of trees/" diff -r originals saved
ok "examples lists every file of trees/" diff <(cd "$SOURCE" && find trees -type f | LC_ALL=C sort) <(plytree examples | grep -o '^trees/[^ ]*')
ok "examples --json gives paths and descriptions" json_holds '.examples | any(. == {path: "trees/mcts.tree", description: "A partial MCTS tree."})' examples
ok "examples prints the one that is named" same originals/tie.tree <(plytree examples tie)
quietly examples homework -o one.yaml
quietly examples homework -o two.yaml
ok "each saved assignment has a seed of its own" test "$(cat originals/homework.yaml one.yaml two.yaml | grep '^seed: [0-9]*$' | sort -u | wc -l)" = 3
ok "and is otherwise the example" same <(grep -v ^seed: one.yaml) <(grep -v ^seed: originals/homework.yaml)
ok "a mistyped example gets a suggestion" refuses "Did you mean 'three-replies'?" examples three-replys
echo mine >saved/tie.tree
rm saved/nim.tree
quietly examples -o saved
ok "an edited example is kept" test -s saved/nim.tree -a "$(cat saved/tie.tree)" = mine
ok "a bare name is not taken for an example" refuses "plytree examples tie.tree -o tie.tree" minimax tie.tree
in_empty_folder() { (cd "$(mktemp -d "$scratch/empty.XXXXXX")" && "$@" </dev/null); }
beside_own_trees() { mkdir trees && refuses "cannot read trees/tie.tree" minimax trees/tie.tree; }
ok "a file that one's own trees/ lacks is not taken for an example" in_empty_folder beside_own_trees
works() { bash -o pipefail -c "$1" >.out && has_effect "$1" .out; }
while IFS= read -r command; do
  ok "the example runs without the source: $command" in_empty_folder works "$command"
done < <(for name in $commands; do plytree "$name" --help; done | sed -n 's/^  \(plytree .*trees\/.*\)/\1/p' | grep .)

links_resolve() {
  local page link found=0
  for page in "$1/README.md" "$1"/docs/*.md; do
    while read -r link; do
      [ -e "$(dirname "$page")/$link" ] || { echo "$page: $link"; return 1; }
      found=$((found + 1))
    done < <(grep -o '](\(\.\./\)\?\(docs/\|output/\)\?[a-z0-9-]*\.[a-z]*' "$page" | cut -c3-)
  done
  [ "$found" -gt 0 ]
}
ok "the manual's links and pictures are there" links_resolve "$prefix/share/doc/plytree"

page="$prefix/share/man/man1/plytree.1"
groff -man -ww -Tutf8 -P-cbou -rLL=500n "$page" >man.txt 2>warnings
groff -man -ww -Tutf8 -z "$page" 2>>warnings
ok "the man page sets without a warning" diff /dev/null warnings
tr -s ' \n' '  ' <man.txt >words.txt
is_in_man_page() {
  local text
  plytree "$1" --help | grep '^  ' | tr -s ' ' >help.txt || return
  while read -r text; do
    holds words.txt "$text" || { echo "missing: $text"; return 1; }
  done <help.txt
}
for name in $commands; do
  ok "the man page has all of $name --help" is_in_man_page "$name"
done

type_into() { "$SOURCE/tests/support/type-into" "$@"; }
mkdir shell
touch "shell/my game.tree"
cat >shell/rc.bash <<END
PS1='ready> '
. '$prefix/share/bash-completion/completions/plytree'
END
cat >shell/.zshrc <<END
PS1='ready> '
bindkey -e
fpath=('$prefix/share/zsh/site-functions' \$fpath)
autoload -U compinit && compinit -u -D
END
# completes SHELL TYPED WORDS: after TYPED and a tab, the command line has WORDS, joined by "|".
# TYPED starts with a command to complete where the last tab may do nothing or only find a file.
completes() {
  local shell="env ZDOTDIR=. zsh -d -i"
  [ "$1" = zsh ] || shell="env HISTFILE= INPUTRC=/dev/null bash --rcfile rc.bash -i"
  (cd shell && type_into "$shell" "plytree $2"$'\t\001printf "%s|" \005 >../line; exit\n' 'ready> ')
  diff <(printf 'plytree|%s|' "$3") line
}
for shell in bash zsh; do
  ok "$shell completes a command" completes $shell 'alp' 'alphabeta'
  ok "$shell completes a command after help" completes $shell 'help wor' 'help|worksheet'
  ok "$shell completes an option" completes $shell 'alphabeta --cut' 'alphabeta|--cutoff'
  ok "$shell does not offer another command's option" completes $shell $'mini\t--cut' 'minimax|--cut'
  ok "$shell completes a value" completes $shell 'alphabeta --order w' 'alphabeta|--order|worst'
  ok "$shell completes a value after =" completes $shell 'alphabeta --cutoff=s' 'alphabeta|--cutoff=strict'
  ok "$shell completes a game" completes $shell 'minimax --game ti' 'minimax|--game|tictactoe'
  ok "$shell completes a word from a long list" completes $shell 'draw --hide leg' 'draw|--hide|legend'
  ok "$shell completes an input file" completes $shell $'mini\t--game nim:1,2 --steps my' 'minimax|--game|nim:1,2|--steps|my game.tree'
  ok "$shell completes an output file" completes $shell $'mini\t-o my' 'minimax|-o|my game.tree'
  ok "$shell offers no file for a number" completes $shell $'mini\t--depth my' 'minimax|--depth|my'
  ok "$shell offers no file for an option's second argument" completes $shell $'indi\t--between B my' 'indifference|--between|B|my'
  ok "$shell completes an agent" completes $shell 'play human dee' 'play|human|deepening'
  ok "$shell completes an example" completes $shell 'examples two' 'examples|two-ghosts.tree'
done

# is_colourless TEXT ARGUMENTS [KEYS]: on a terminal, plytree shows TEXT and no colour.
is_colourless() { type_into "env NO_COLOR=1 plytree $2" "${3-}" "${3:+$1}" >shown && holds shown "$1" && ! grep $'\033''\[[0-9;]*m' shown; }
ok "NO_COLOR keeps colour out of a result" is_colourless "Value 4" "alphabeta originals/tie.tree --steps"
ok "NO_COLOR keeps colour out of an error" is_colourless "--tree:1:" "alphabeta --tree 1,,"
ok "NO_COLOR keeps colour out of a verdict" is_colourless "First mistake" "check originals/deep-cutoff.tree originals/answers/ben.txt"
ok "NO_COLOR keeps colour out of progress" is_colourless "sheets.pdf" "worksheet --roster originals/roster.csv -o sheets.pdf"
ok "NO_COLOR keeps colour out of --interactive" is_colourless "Step 0" "alphabeta originals/tie.tree --interactive" "  cq"
