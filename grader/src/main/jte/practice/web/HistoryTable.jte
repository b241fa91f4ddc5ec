@import java.util.List
@import judge.practice.history.History
@param List<History.Entry> attempts
@param boolean named
@if(attempts.isEmpty())
  <p class="empty">Nothing submitted yet.</p>
@else
  <div class="rows"><table>
    <thead><tr><th>#</th>@if(named)<th>Problem</th>@endif<th>Verdict</th><th>Score</th><th>Language</th><th>When</th><th><span class="unseen">Code</span></th></tr></thead>
    <tbody>
    @for(var attempt : attempts)
      <tr>
        <td class="muted">${attempt.number()}</td>
        @if(named)<td><a href="/problems/${attempt.problem()}">${attempt.problem()}</a></td>@endif
        <td class="verdict ${attempt.verdict()}">${attempt.verdict().title()}</td>
        <td>${attempt.score().toString()} of ${attempt.maxScore().toString()}</td>
        <td>${attempt.language() == null ? "" : attempt.language().title()}</td>
        <td><time datetime="${attempt.time().toString()}"></time></td>
        <td><a href="${named ? "/history/" : "#attempt-"}${attempt.number()}">Open</a></td>
      </tr>
    @endfor
    </tbody>
  </table></div>
@endif
