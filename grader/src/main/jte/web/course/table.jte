@import judge.classroom.Mark
@import judge.web.MarkList
@param MarkList list
!{var work = list.work(); var rubric = work.rubric(); boolean anonymous = work.setup().anonymous(); String url = "/assignments/" + work.id();
  var all = list.sheets(MarkList.Filter.ALL); var shown = list.shown(); var problems = work.homework().problems();
  long handed = all.stream().filter(sheet -> !sheet.handIns().isEmpty()).count(); long pending = all.stream().filter(sheet -> sheet.pending()).count();
  boolean sections = all.stream().anyMatch(sheet -> !sheet.section().isEmpty());}
!{long unmarked = all.stream().filter(sheet -> !sheet.handIns().isEmpty() && (sheet.pending() || sheet.score().isEmpty())).count();}
<div id="progress" data-unfinished="Of those who handed in, ${unmarked} without a mark, ${list.sheets(MarkList.Filter.ATTENTION).size()} in need of attention, and ${list.sheets(MarkList.Filter.UNREVIEWED).size()} not reviewed." data-settled="${pending == 0 ? "yes" : null}">
  <p>Judged ${handed - pending} of ${handed} who handed in.@if(pending == 0 && unmarked > 0) <b>You must decide ${judge.model.Notation.count(unmarked, "mark")}.</b>@endif@if(pending == 0 && handed > 0) The median is ${list.marks().report(all).median()} of ${Mark.plain(work.homework().maxScore())}.@endif</p>
  @if(pending > 0)<progress value="${handed - pending}" max="${handed}" aria-label="Students marked"></progress>@endif
</div>
@if(list.staff().isTeacher())<ul class="warnings">@for(String warning : list.warnings())<li>${warning}</li>@endfor</ul>@endif
<nav class="filters" aria-label="Show">
  @for(var filter : MarkList.Filter.values())
    <a href="${list.query(filter, list.sort())}" aria-current="${filter == list.filter() ? "page" : "false"}">${filter.title()} <b>${list.sheets(filter).size()}</b></a>
  @endfor
</nav>
@if(all.isEmpty())
  <p class="card empty">Nobody yet.@if(list.staff().isTeacher()) <a href="${url}/students">Add students</a> so that they can hand in, or drop in the LMS's zip.@endif</p>
@elseif(shown.isEmpty())
  <p class="card empty">Nobody.</p>
@else
  <div class="card flush"><div class="scroll"><table id="marks" class="marks">
    <thead><tr><th><a href="${list.query(list.filter(), "")}">Student</a></th><th><a href="${list.query(list.filter(), "mark")}">Mark</a></th>
      @for(var problem : problems)<th><a href="${list.query(list.filter(), problem.slug())}">${problem.slug()}</a></th>@endfor
      @if(sections)<th>Section</th>@endif<th>Remarks</th></tr></thead>
    <tbody>
@for(var sheet : shown)!{var mark = sheet.mark(); var attention = sheet.attention(work);}<tr id="s${sheet.alias()}"><th scope="row"><a href="${url}/review/${sheet.alias()}"><bdi>${sheet.name(anonymous)}</bdi></a>@if(sheet.isChecked()) <span class="verdict AC" title="Reviewed">✓</span>@endif</th><td>@if(sheet.pending())<span class="muted">Marking…</span>@elseif(sheet.score().isEmpty())<span class="muted">no mark</span>@else<b>${sheet.score()}</b>@if(sheet.hand().changesPoints(rubric)) <small title="With points given by hand">✎</small>@endif@endif</td>@for(var problem : problems)!{var answer = sheet.pending() ? null : mark.answer(problem.slug()).orElse(null);}<td>@if(answer != null && !answer.finding().diagnosis().offences().isEmpty())<span class="verdict SV">Forbidden</span> ${Mark.plain(mark.percent(problem.slug()))}%@elseif(answer != null)<span class="verdict ${answer.finding().verdict().name()}">${answer.finding().verdict().name()}</span> ${Mark.plain(mark.percent(problem.slug()))}%@endif</td>@endfor@if(sections)<td>${sheet.section()}</td>@endif<td class="remarks${sheet.needsAttention(work) ? " urgent" : ""}">@if(mark.sum().daysLate() > 0)${judge.model.Notation.count(mark.sum().daysLate(), "day")} late. @endif@if(!attention.isEmpty())${judge.web.NameMask.of(work, sheet).text(attention.get(0))}@endif</td></tr>
@endfor
    </tbody>
  </table></div></div>
@endif
