@import java.util.List
@import judge.practice.history.ListedAttempt
@param List<ListedAttempt> attempts
@param boolean named
@if(attempts.isEmpty())
  <p class="empty">Nothing submitted yet.</p>
@else
  <div class="rows"><table>
    <thead><tr><th>#</th>@if(named)<th>Problem</th>@endif<th>Verdict</th><th>Score</th><th>Language</th><th>When</th><th><span class="unseen">Code</span></th></tr></thead>
    <tbody>
    @for(var listed : attempts)
      !{var attempt = listed.entry();}
      <tr>
        <td class="muted">${attempt.number()}</td>
        @if(named)<td><a href="/problems/${attempt.problem()}">${attempt.problem()}</a></td>@endif
        <td class="verdict ${listed.verdict().tone()}">${listed.verdict().title()}</td>
        <td>@if(!listed.verdict().isPartlyChecked())${attempt.score().toString()} of ${attempt.maxScore().toString()}@endif</td>
        <td>${attempt.language() == null ? "" : attempt.language().title()}</td>
        <td><time datetime="${attempt.time().toString()}"></time></td>
        <td><a href="${named ? "/history/" : "#attempt-"}${attempt.number()}">Open</a></td>
      </tr>
    @endfor
    </tbody>
  </table></div>
@endif
