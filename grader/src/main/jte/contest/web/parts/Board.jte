@import java.util.Optional
@import judge.contest.rules.ContestLog
@import judge.contest.rules.Rivals
@import judge.contest.rules.Standings
@import judge.contest.web.CellText
@param Standings standings
@param Optional<ContestLog.Place> next
@param String links = ""
@if(standings.rows().isEmpty())
  <p class="empty">No team has joined yet.</p>
@else
<div class="scroll standings" tabindex="0" role="group" aria-label="Scoreboard"><table class="board">
<thead><tr><th>Rank</th><th>Team</th><th>${standings.pointsTitle()}</th>@if(standings.timeTitle().isEmpty())<td></td>@else<th>${standings.timeTitle()}</th>@endif
@for(var column : standings.columns())<th title="${column.name()}">${column.label()}</th>@endfor</tr></thead>
<tbody>
@for(var line : standings.rows())
!{String link = links.isEmpty() || Rivals.isRival(line.team()) ? "" : links + "?team=" + line.team().id();}
<tr data-team="${line.team().id()}"><td>${line.rank()}</td><th scope="row">@if(link.isEmpty())<bdi>${line.team().name()}</bdi>@else<a href="${link}"><bdi>${line.team().name()}</bdi></a>@endif</th><td><b>${line.score().points().toString()}</b></td><td>${standings.time(line)}</td>@for(var cell : line.cells())!{var shown = CellText.of(standings, cell).orElse(null);}<td>@if(shown != null && link.isEmpty())<span class="cell ${shown.kind()}${next.filter(cell.place()::equals).isPresent() ? " next" : ""}">${shown.headline()}<small>${shown.detail()}</small></span>@elseif(shown != null)<a class="cell ${shown.kind()}" href="${link}&amp;problem=${cell.place().problemId()}">${shown.headline()}<small>${shown.detail()}</small></a>@endif</td>@endfor</tr>
@endfor
</tbody>
</table></div>
@endif
