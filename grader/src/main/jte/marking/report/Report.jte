@import java.util.Set
@import judge.engine.model.Notation
@import judge.engine.model.Verdict
@import judge.marking.marks.Mark
@param ClassReport report
!{var settings = report.settings(); var attention = report.needingAttention(); var failures = report.failures(); var mistakes = report.mistakes(); var nearMisses = report.nearMisses(); var alike = report.resemblances(); int shownRows = 40;}
<!DOCTYPE html>
<html lang="en">
<head>
@template.marking.similarity.Head(title = settings.title() + ": marks")
</head>
<body>
<h1>${settings.title()}</h1>
<p class="faint">${report.marks().size()} students, ${report.scores().length} marked. Median ${report.median()} of ${Notation.score(settings.maxScore())}. Layout: ${report.layout()}.
Points: @for(var problem : settings.problems())${problem.slug()} ${Notation.score(settings.worth(problem.slug()))}; @endfor earned by ${settings.creditRules().credit().code()}.</p>
@for(String warning : report.warnings())<p class="warning">${warning}</p>@endfor

<h2>Needs attention (${attention.size()})</h2>
@if(attention.isEmpty())
<p>Nobody.</p>
@else
<p class="faint">Where there is no mark, the gradebook cell stays as it was. To decide one, put it in overrides.csv and run the same command again. Beside id, score and comment, that file may have the columns problem, adjust, file and daysLate.</p>
<div class="scroll"><table>
<thead><tr><th>Student</th><th>Id</th><th>Mark</th><th>Why</th></tr></thead>
<tbody>
@for(Mark mark : attention)
<tr><td><a href="#${report.anchor(mark)}">${mark.name()}</a></td><td class="faint">${mark.id()}</td>
<td class="short">@if(mark.score().isPresent())${Notation.score(mark.score().getAsDouble())}@else<b class="failed">no mark</b>@endif</td>
<td>@for(String reason : mark.attention())<div>${reason}</div>@endfor</td></tr>
@endfor
</tbody></table></div>
@endif

@if(!report.changes().isEmpty())
<h2>Changed since the last run (${report.changes().size()})</h2>
<div class="scroll"><table>
<thead><tr><th>Student</th><th>Id</th><th>Mark</th><th>Why</th></tr></thead>
<tbody>
@for(var change : report.changes())
<tr><td>${change.name()}</td><td class="faint">${change.id()}</td><td class="short">${change.span()}</td><td>@for(String cause : change.why())<div>${cause}</div>@endfor</td></tr>
@endfor
</tbody></table></div>
@endif

<h2>Distribution of marks <span class="faint">(percent)</span></h2>
<div class="bins">
@for(var bin : report.bins())
<div><div class="bar">@if(bin.count() > 0)${bin.count()}<div style="height: ${bin.height() * 0.8}%"></div>@endif</div><span class="faint short">${bin.label()}</span></div>
@endfor
</div>

@if(!mistakes.isEmpty())
<h2>Known mistakes</h2>
@for(var mistaken : mistakes)
<h3>${mistaken.mistake().name()} <span class="faint">(${mistaken.problem()}, ${Notation.count(mistaken.students().size(), "student")})</span></h3>
<div class="faint">${mistaken.mistake().reason()}</div>
<div class="names">@for(Mark mark : mistaken.students())<a href="#${report.anchor(mark)}">${mark.name()}</a>@endfor</div>
@endfor
@endif

@if(!nearMisses.isEmpty())
<h2>Near misses (${nearMisses.size()})</h2>
<p class="faint">Each is one change from right: with it, the code passes every case.
@if(settings.creditRules().nearMissPercent().isPresent())Such work earns at least ${settings.creditRules().nearMissPercent().getAsInt()}%.@else Set nearMissPercent in the assignment file to give such work a least share.@endif</p>
<div class="scroll"><table>
<thead><tr><th>Student</th><th>Problem</th><th>Where</th><th>Is</th><th>Should be</th></tr></thead>
<tbody>
@for(var miss : nearMisses)
<tr><td><a href="#${report.anchor(miss.student())}">${miss.student().name()}</a></td><td class="short">${miss.problem()}</td>
<td>line ${miss.fix().line()} of ${miss.fix().file()}</td><td><code>${miss.fix().code()}</code></td><td><code>${miss.fix().fixed()}</code></td></tr>
@endfor
</tbody></table></div>
@endif

<h2>Commonest ${mistakes.isEmpty() ? "" : "other "}failures</h2>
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
!{boolean uploads = report.marks().stream().anyMatch(one -> one.breakdown().entered().isPresent());}@if(uploads)<th><button>Gradebook</button></th>@endif
@for(var problem : settings.problems())<th><button>${problem.slug()}</button></th>@endfor</tr></thead>
<tbody>
@for(Mark mark : report.marks())
<tr><td><a href="#${report.anchor(mark)}">${mark.name()}</a></td><td class="faint">${mark.id()}</td>
<td data-number="${mark.score().orElse(-1)}">${mark.score().isPresent() ? Notation.score(mark.score().getAsDouble()) : "no mark"}</td>
@if(uploads)!{var cell = mark.breakdown().entered().orElse(null);}<td class="short">@if(cell != null)${cell.mark()} <span class="faint">of ${Notation.score(cell.maximum())}${cell.kept() ? ", kept" : ""}</span>@endif</td>@endif
@for(var problem : settings.problems())
!{var finding = mark.answer(problem.slug()).map(Mark.Answer::finding).orElse(null);}
@if(finding == null)<td data-number="-1" class="faint">no file${mark.percent(problem.slug()) > 0 ? ", " + Notation.score(mark.percent(problem.slug())) : ""}</td>
@else<td data-number="${mark.percent(problem.slug())}" class="short"><span class="${finding.verdict() == Verdict.AC ? "AC" : "failed"}" title="${finding.title()}">${finding.verdict().name()}${finding.headline() == null ? "" : ", partly checked"}</span> ${Notation.score(mark.percent(problem.slug()))}</td>@endif
@endfor
</tr>
@endfor
</tbody></table></div>

<h2>Similar code</h2>
@template.marking.similarity.Method()
@if(alike.isEmpty())<p>No pair stands out.</p>@else<p class="faint">Those who are alike share a row, and the rarest code comes first.</p>@endif
@for(var found : alike.subList(0, Math.min(shownRows, alike.size())))
!{var row = found.row();}
<details><summary><b>${Math.round(100 * row.match().similarity())}%</b> ${row.names()} <span class="faint">${found.problem()}</span></summary>
@if(row.members().size() > 2)<p class="faint">All ${row.members().size()}: ${String.join("; ", row.members())}. The figure and the code are of the most telling pair.</p>@endif
<p><button class="print">Print this pair</button></p>
@template.marking.similarity.Sides(match = row.match())
</details>
@endfor
@if(alike.size() > shownRows)<p class="faint">And ${alike.size() - shownRows} more rows, of commoner code.</p>@endif

<h2>Each student</h2>
@for(Mark mark : report.marks())
<details id="${report.anchor(mark)}"><summary>${mark.name()} <span class="faint">${mark.id()}</span></summary>
@for(String line : mark.attention())<p class="warning">${line}</p>@endfor
@for(String line : mark.notes())<p class="faint">${line}</p>@endfor
@if(!mark.comment().isEmpty())<p>${mark.comment()}</p>@endif
@if(mark.score().isPresent())<div class="scroll"><table class="sum">@for(var step : mark.breakdown().steps())<tr><td>${step.what()}</td><td class="short">${step.points()}</td><td class="faint">${step.why()}</td></tr>@endfor</table></div>@endif
@for(var answer : mark.answers())
<h3>${answer.problem()} <span class="faint">${answer.file()}</span></h3>
<pre>${report.account(answer.finding())}</pre>
!{var fix = answer.finding().diagnosis().fix();}
@for(var part : answer.source().parts())
@if(answer.source().hasSeveralFiles())<span class="faint">${part.name()}</span>@endif
@template.marking.similarity.Code(text = part.text(), marked = fix != null && (fix.file().equals(part.name()) || !answer.source().hasSeveralFiles()) ? Set.of((int) fix.line()) : Set.of())
@endfor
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
document.querySelectorAll("button.print").forEach(button => button.addEventListener("click", () => {
  button.closest("details").classList.add("printed");
  print();
}));
addEventListener("afterprint", () => document.querySelector(".printed")?.classList.remove("printed"));
const openTarget = () => document.querySelector("details:target")?.setAttribute("open", "");
addEventListener("hashchange", openTarget);
openTarget();
</script>
</body>
</html>
