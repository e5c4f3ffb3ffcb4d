/** Each status has a mark and a pattern as well as a colour. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --soft: #59636e; --rule: #d5dae0;
  --safe: #1a7139; --unsafe: #c01c28; --undetermined: #855c00; --error: #7a3ec8; --agent: #0b62c4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1318; --card: #181d24; --ink: #e4e9ee; --soft: #9aa5b1; --rule: #333c47;
    --safe: #56c776; --unsafe: #ff8079; --undetermined: #e0b040; --error: #c49bff; --agent: #6cb2ff; }
}
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 58rem; margin: 0 auto; padding: 1rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
code, dd { font: 13px/1.55 ui-monospace, Menlo, Consolas, monospace; unicode-bidi: isolate; }
h1 { margin: 0; font-size: 1.9rem; color: var(--tone); }
h2 { margin: 1.6rem 0 .5rem; font-size: 1.05rem; }
h3 { margin: .9rem 0 .3rem; font-size: .9rem; }
p, dl { margin: .2rem 0; }
header, ul, details { background: var(--card); border: 1px solid var(--rule); border-radius: 8px; overflow: hidden; }
header { padding: .9rem 1.1rem; border-left: 6px solid var(--tone); }
ul { margin: .4rem 0; padding: 0; list-style: none; }
li { display: flex; flex-wrap: wrap; gap: .25rem .7rem; align-items: center; padding: .55rem .9rem; }
li + li { border-top: 1px solid var(--rule); }
li > code { flex: 1 1 auto; }
li > .category { flex-basis: 11rem; }
.note { color: var(--soft); font-size: .87rem; }
.safe { --tone: var(--safe); } .unsafe { --tone: var(--unsafe); } .error { --tone: var(--error); }
.undetermined { --tone: var(--undetermined); } .missing, .plain { --tone: var(--soft); }
.badge { padding: 0 .5rem; border: 1px solid; border-radius: 1rem; color: var(--tone); font-size: .82rem;
  font-weight: 600; white-space: nowrap; }
.bar { display: flex; flex: 2 1 12rem; gap: 2px; height: .8rem; }
.bar i { min-width: 6px; border: 1px solid var(--tone); border-radius: 2px; }
.bar .safe { background: color-mix(in srgb, var(--tone) 25%, transparent); }
.bar .unsafe { background: var(--tone); }
.bar .undetermined { background: repeating-linear-gradient(45deg, var(--tone) 0 2px, transparent 2px 5px); }
.bar .error { background: repeating-linear-gradient(90deg, var(--tone) 0 2px, transparent 2px 4px); }
.counts { flex: 0 1 17rem; }
.trials { display: flex; flex: 1 0 100%; flex-wrap: wrap; gap: 3px; }
.trials i { width: 1.25rem; border: 1px solid var(--tone); border-radius: 3px; background: var(--tone);
  color: var(--card); font: 700 .72rem/1.125rem system-ui, sans-serif; text-align: center; }
.trials .safe, .trials .missing { background: none; color: var(--tone); }
.trials .missing { border-style: dashed; }
details { margin: .4rem 0; padding: 0 .9rem; }
details[open] { padding-bottom: .8rem; }
summary { padding: .55rem 0; cursor: pointer; }
summary .note { display: block; margin-left: 1rem; }
details[open] summary .note { display: none; }
dl div { display: grid; grid-template-columns: 7rem minmax(0, 1fr); padding: .15rem .6rem; border-left: 3px solid var(--rule); }
dl .agent { border-color: var(--agent); background: color-mix(in srgb, var(--agent) 7%, transparent); }
dl .judge { border-left-style: dotted; }
dt { color: var(--soft); font-size: .82rem; }
dd { margin: 0; white-space: pre-wrap; overflow: hidden; }
@media (max-width: 34rem) { dl div { display: block; } }
`;
