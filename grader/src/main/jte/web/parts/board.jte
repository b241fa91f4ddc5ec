@param judge.contest.Standings standings
@param java.util.Optional<judge.contest.ContestLog.Place> next
@if(standings.rows().isEmpty())
<p class="empty">No team has joined yet.</p>
@else
<div class="scroll"><table class="board">
<thead><tr><th>Rank</th><th>Team</th><th>${standings.pointsTitle()}</th><th>${standings.timeTitle()}</th>
@for(var column : standings.columns())<th title="${column.name()}">${column.label()}</th>@endfor</tr></thead>
<tbody>
@for(var line : standings.rows())
<tr data-team="${line.team().id()}"><td>${line.rank()}</td><th scope="row"><bdi>${line.team().name()}</bdi></th><td><b>${line.score().points()}</b></td><td>${standings.time(line)}</td>@for(var cell : line.cells())!{var shown = judge.web.CellText.of(standings, cell);}<td>@if(shown.isPresent())<span class="cell ${shown.get().kind()}${next.filter(cell.place()::equals).isPresent() ? " next" : ""}">${shown.get().headline()}<small>${shown.get().detail()}</small></span>@endif</td>@endfor</tr>
@endfor
</tbody>
</table></div>
@endif
