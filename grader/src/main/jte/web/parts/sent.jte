@param judge.web.Desk desk
@param boolean everyone
!{boolean scores = desk.hasScores();}
@if(desk.submissions().isEmpty())
  <p class="empty">Nothing submitted yet.</p>
@else
  <div class="rows"><table>
    <thead><tr><th>Time</th>@if(everyone)<th>Team</th>@endif<th>Problem</th><th>Verdict</th>@if(scores)<th>Score</th>@endif<th>Language</th><th><span class="unseen">Code</span></th></tr></thead>
    <tbody>
    @for(var sent : desk.submissions())
      <tr>
        <td>${judge.contest.Times.clock(desk.contest().elapsed(sent.receivedAt()))}</td>
        @if(everyone)<td class="name"><bdi>${sent.teamName()}</bdi></td>@endif
        <td>${desk.label(sent)}</td>
        <td class="verdict ${sent.verdict()}">${sent.verdictTitle()}</td>
        @if(scores)<td>${sent.score().toString()}</td>@endif
        <td>${sent.language().title()}</td>
        <td><a id="open-${sent.id()}" href="/submissions/${sent.id()}">Open</a>
        @if(everyone && sent.got(judge.model.Verdict.JE))@template.web.parts.overrule(desk = desk, submission = sent.id())@endif</td>
      </tr>
    @endfor
    </tbody>
  </table></div>
@endif
