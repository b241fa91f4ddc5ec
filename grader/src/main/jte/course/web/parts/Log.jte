@import java.util.List
@import judge.course.assignment.Assignment
@import judge.course.store.Assignments
@import judge.course.web.NameMask
@param Assignment assignment
@param List<Assignments.Logged> log
@param NameMask mask
<div class="log" data-settled="yes">
  @if(log.isEmpty())<p class="muted">None yet.</p>@endif
  @for(var entry : log)
    <p>@if(!entry.scoreBefore().equals(entry.scoreAfter()))<b>${entry.scoreBefore().isEmpty() ? "No mark" : entry.scoreBefore()} → ${entry.scoreAfter().isEmpty() ? "no mark" : entry.scoreAfter()}.</b> @endif${mask.text(entry.what())}
      @if(!entry.why().isEmpty() && !entry.what().contains(entry.why()))<br><i>${mask.text(entry.why())}</i>@endif
      <br><small><bdi>${mask.text(entry.author())}</bdi>, ${assignment.time(entry.changedAt())}</small></p>
  @endfor
</div>
