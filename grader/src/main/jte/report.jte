@import java.util.List
@import java.util.Set
@import judge.classroom.ClassReport
@import judge.classroom.Mark
@param ClassReport report
!{var homework = report.homework(); var attention = report.needingAttention(); var failures = report.failures(); var alike = report.alike();}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${homework.title()}: marks</title>
<style>
:root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --faint: #59636e; --rule: #d9dee3; --panel: #f5f7f9; --accent: #1f5fbf; --good: #1a7135; --bad: #b42318; --shared: #fff1b8; }
@raw
@media (prefers-color-scheme: dark) { :root { --page: #14181d; --ink: #e4e8ec; --faint: #9aa4af; --rule: #323a43; --panel: #1c2229; --accent: #7ab0ff; --good: #5fcf80; --bad: #ff8b80; --shared: #4a4012; } }
@media (max-width: 44rem) { .sides { grid-template-columns: 1fr !important; } .bins { font-size: .65rem; } }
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
</style>
</head>
<body>
<h1>${homework.title()}</h1>
<p class="faint">${report.marks().size()} students, ${report.scores().length} marked. Median ${report.median()} of ${Mark.plain(homework.maxScore())}. Layout: ${report.layout()}.</p>
@for(String warning : report.warnings())<p class="warning">${warning}</p>@endfor

<h2>Needs attention (${attention.size()})</h2>
@if(attention.isEmpty())
<p>Nobody.</p>
@else
<p class="faint">Where there is no mark, the gradebook cell stays as it was. To decide one, put it in overrides.csv and run the same command again.</p>
<div class="scroll"><table>
<thead><tr><th>Student</th><th>Id</th><th>Mark</th><th>Why</th></tr></thead>
<tbody>
@for(Mark mark : attention)
<tr><td><a href="#${report.anchor(mark)}">${mark.name()}</a></td><td class="faint">${mark.id()}</td>
<td class="short">@if(mark.score().isPresent())${Mark.plain(mark.score().getAsDouble())}@else<b class="failed">no mark</b>@endif</td>
<td>@for(String reason : mark.attention())<div>${reason}</div>@endfor</td></tr>
@endfor
</tbody></table></div>
@endif

<h2>Distribution of marks <span class="faint">(percent)</span></h2>
<div class="bins">
@for(var bin : report.bins())
<div><div class="bar">@if(bin.count() > 0)${bin.count()}<div style="height: ${bin.height() * 0.8}%"></div>@endif</div><span class="faint short">${bin.label()}</span></div>
@endfor
</div>

<h2>Commonest failures</h2>
@if(failures.isEmpty())
<p>None.</p>
@else
<div class="scroll"><table>
<thead><tr><th>Students</th><th>Problem</th><th>Verdict</th><th>What happened</th><th>Who</th></tr></thead>
<tbody>
@for(var failure : failures)
<tr><td>${failure.students().size()}</td><td class="short">${failure.problem()}</td><td class="failed">${failure.verdict().title()}</td><td>${failure.example()}</td>
<td>@for(Mark mark : failure.students().stream().limit(4).toList())<div><a href="#${report.anchor(mark)}">${mark.name()}</a></div>@endfor@if(failure.students().size() > 4)and more@endif</td></tr>
@endfor
</tbody></table></div>
@endif

<h2>Marks</h2>
<div class="scroll"><table id="marks">
<thead><tr><th><button>Student</button></th><th><button>Id</button></th><th><button>Mark</button></th>
@for(var problem : homework.problems())<th><button>${problem.slug()}</button></th>@endfor</tr></thead>
<tbody>
@for(Mark mark : report.marks())
<tr><td><a href="#${report.anchor(mark)}">${mark.name()}</a></td><td class="faint">${mark.id()}</td>
<td data-number="${mark.score().orElse(-1)}">${mark.score().isPresent() ? Mark.plain(mark.score().getAsDouble()) : "no mark"}</td>
@for(var problem : homework.problems())
!{var finding = mark.answer(problem.slug()).map(Mark.Answer::finding).orElse(null);}
@if(finding == null)<td data-number="-1" class="faint">no file</td>
@else<td data-number="${finding.score()}" class="short"><span class="${finding.verdict() == judge.model.Verdict.AC ? "AC" : "failed"}" title="${finding.verdict().title()}">${finding.verdict().name()}</span> ${finding.score()}</td>@endif
@endfor
</tr>
@endfor
</tbody></table></div>

<h2>Similar code</h2>
<p class="faint">The share of the smaller file that the other covers, with names, literals, comments and layout taken out. It is a reason to read both, not proof of copying, and it has changed no mark.</p>
@if(alike.isEmpty())<p>No pair stands out.</p>@endif
@for(var group : alike)
<h3>${group.problem()}</h3>
@for(var match : group.matches())
<details><summary><b>${Math.round(100 * match.similarity())}%</b> ${match.first().name()} and ${match.second().name()}</summary>
<div class="sides">
@for(var side : List.of(match.first(), match.second()))<div><span class="faint">${side.name()}</span>@template.code(text = side.text(), marked = match.sharedLines(side))</div>@endfor
</div></details>
@endfor
@if(group.more() > 0)<p class="faint">And ${group.more()} more pairs.</p>@endif
@endfor

<h2>Each student</h2>
@for(Mark mark : report.marks())
<details id="${report.anchor(mark)}"><summary>${mark.name()} <span class="faint">${mark.id()}</span></summary>
@for(String line : mark.attention())<p class="warning">${line}</p>@endfor
@for(String line : mark.notes())<p class="faint">${line}</p>@endfor
@if(!mark.comment().isEmpty())<p>${mark.comment()}</p>@endif
@for(var answer : mark.answers())
<h3>${answer.problem()} <span class="faint">${answer.file()}</span></h3>
<pre>${report.account(answer.finding())}</pre>
@template.code(text = answer.source().text(), marked = Set.of())
@endfor
</details>
@endfor

<script>
const table = document.getElementById("marks");
const headings = [...table.tHead.rows[0].cells];
headings.forEach((heading, column) => heading.addEventListener("click", () => {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headings.forEach(other => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const compare = (a, b) => "number" in a.dataset
    ? a.dataset.number - b.dataset.number
    : a.textContent.localeCompare(b.textContent, undefined, { numeric: true });
  table.tBodies[0].append(...[...table.tBodies[0].rows].sort((a, b) => sign * compare(a.cells[column], b.cells[column])));
}));
const openTarget = () => document.querySelector("details:target")?.setAttribute("open", "");
addEventListener("hashchange", openTarget);
openTarget();
</script>
</body>
</html>
