@import judge.contest.web.ContestOverview
@import judge.engine.model.Verdict
@import judge.engine.model.text.Times
@param ContestOverview overview
@param boolean everyone
!{boolean scores = overview.hasScores();}
@if(overview.submissions().isEmpty())
  <p class="empty">Nothing submitted yet.</p>
@else
  <div class="rows"><table>
    <thead><tr><th>Time</th>@if(everyone)<th>Team</th>@endif<th>Problem</th><th>Verdict</th>@if(scores)<th>Score</th>@endif<th>Language</th><th><span class="unseen">Code</span></th></tr></thead>
    <tbody>
    @for(var sent : overview.submissions())
      <tr>
        <td>${Times.clock(overview.contest().elapsed(sent.receivedAt()))}</td>
        @if(everyone)<td class="name"><bdi>${sent.teamName()}</bdi></td>@endif
        <td>${overview.label(sent)}</td>
        <td>@template.contest.web.parts.VerdictOf(overview = overview, sent = sent)</td>
        @if(scores)<td>${sent.score().toString()}</td>@endif
        <td>${sent.language().title()}</td>
        <td><a id="open-${sent.id()}" href="/submissions/${sent.id()}">Open</a>
        @if(everyone && sent.got(Verdict.JE))@template.contest.web.parts.Overrule(overview = overview, submission = sent.id())@endif</td>
      </tr>
    @endfor
    </tbody>
  </table></div>
@endif
