@param String title
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${title}</title>
<style>
:root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --faint: #59636e; --rule: #d9dee3; --panel: #f5f7f9; --accent: #1f5fbf; --good: #1a7135; --bad: #b42318; --shared: #fff1b8; }
@raw
@media (prefers-color-scheme: dark) { :root { --page: #14181d; --ink: #e4e8ec; --faint: #9aa4af; --rule: #323a43; --panel: #1c2229; --accent: #7ab0ff; --good: #5fcf80; --bad: #ff8b80; --shared: #4a4012; } }
@media (max-width: 44rem) { .sides { grid-template-columns: 1fr !important; } .bins { font-size: .65rem; } }
@media print {
  :root { color-scheme: light; --page: #fff; --ink: #000; --faint: #444; --rule: #bbb; --panel: #fff; --shared: #fff1b8; }
  body { max-width: none !important; padding: 0 !important; } button.print { display: none; }
  .sides { grid-template-columns: 1fr 1fr !important; } pre { font-size: 9px !important; }
  .code span { width: auto !important; white-space: pre-wrap; padding-left: 4.5ch; text-indent: -4.5ch; box-sizing: border-box; }
  .shared { print-color-adjust: exact; font-weight: 600; }
  body:has(.printed) > :not(.printed, h1, .method) { display: none; }
}
@endraw
body { margin: 0 auto; max-width: 66rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; } h2 { margin: 2.2rem 0 .5rem; font-size: 1.2rem; } h3 { margin: 1rem 0 .3rem; font-size: 1rem; }
a { color: var(--accent); text-decoration: none; } a:hover { text-decoration: underline; }
.faint { color: var(--faint); } .AC { color: var(--good); } .failed { color: var(--bad); }
.warning { border-left: 3px solid var(--bad); background: var(--panel); padding: .4rem .8rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; overflow-wrap: normal; }
th, td { border-bottom: 1px solid var(--rule); padding: .35rem 1rem .35rem 0; text-align: left; vertical-align: top; }
th button { all: unset; cursor: pointer; } th button:focus-visible { outline: 2px solid var(--accent); }
th[aria-sort=ascending] button::after { content: " ▲"; } th[aria-sort=descending] button::after { content: " ▼"; }
.short { white-space: nowrap; }
.bins { display: grid; grid-template-columns: repeat(10, 1fr); gap: .4rem; text-align: center; }
.bar { height: 9rem; display: flex; flex-direction: column; justify-content: end; border-bottom: 1px solid var(--rule); }
.bar div { background: var(--accent); border-radius: 3px 3px 0 0; }
details { border-bottom: 1px solid var(--rule); padding: .35rem 0; } summary { cursor: pointer; }
pre { background: var(--panel); padding: .6rem; margin: .4rem 0; overflow-x: auto; font: 13px/1.45 ui-monospace, monospace; tab-size: 4; }
.code { counter-reset: line; } .code span { display: block; width: max-content; min-width: 100%; } .shared { background: var(--shared); }
.code span::before { counter-increment: line; content: counter(line); display: inline-block; width: 3ch; margin-right: 1.5ch; text-align: right; color: var(--faint); }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: .8rem; } .sides > div { min-width: 0; }
.sum { width: auto; } .sum td { border: 0; padding: 0 1.5rem 0 0; } .names a:not(:last-child)::after { content: "; "; }
code { font: 13px ui-monospace, monospace; } .code span::before { text-indent: 0; }
</style>
