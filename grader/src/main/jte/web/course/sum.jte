@param java.util.List<judge.classroom.Sum.Step> steps
@param judge.web.NameMask mask = judge.web.NameMask.NONE
<table class="plain sum">
  @for(var step : steps)<tr><td>${step.what()}@if(!step.why().isEmpty())<br><small>${mask.text(step.why())}</small>@endif</td><td class="right">${step.points()}</td></tr>@endfor
</table>
