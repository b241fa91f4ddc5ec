@import java.util.List
@import judge.course.web.NameMask
@import judge.marking.marks.Breakdown
@param List<Breakdown.Step> steps
@param NameMask mask = judge.course.web.NameMask.NONE
<table class="plain sum">
  @for(var step : steps)<tr><td>${step.what()}@if(!step.why().isEmpty())<br><small>${mask.text(step.why())}</small>@endif</td><td class="right">${step.points()}</td></tr>@endfor
</table>
