@import judge.course.HandInResult
@import judge.course.web.NameMask
@import judge.engine.model.Value
@param HandInResult result
@param NameMask mask = judge.course.web.NameMask.NONE
<div class="result">
  @if(!result.message().isEmpty())<p class="said">${mask.text(result.message())}</p>@endif
  @if(!result.details().isEmpty())<pre>${mask.text(result.details())}</pre>@endif
  @for(String note : result.notes())<p class="muted">${mask.text(note)}</p>@endfor
  @if(result.mistake() != null)
    <p class="mistake"><small>A known mistake</small><br><b>${result.mistake()}.</b> <span class="muted">${result.mistakeReason()}</span></p>
  @endif
  @if(result.fix() != null)
    <div class="fix"><small>One change from right, on line ${result.fix().line()}${result.fix().alsoLines().isEmpty() ? "" : " and likewise on " + result.fix().alsoLines().toString().replaceAll("[\\[\\]]", "")}</small>
      <pre><del>${mask.text(result.fix().code())}</del><ins>${mask.text(result.fix().fixed())}</ins></pre></div>
  @endif
  @if(result.counterexample() != null)
    !{var found = result.counterexample();}
    <small>The smallest failing input found</small>
    <dl class="facts sample">
      <dt>Input</dt><dd>${found.inputWords()}</dd>
      <dt>Expected</dt><dd>${found.expected().notation()}</dd>
      <dt>Gave</dt><dd>${found.actual() instanceof Value.Null ? mask.text(found.message()) : found.actual().notation()}</dd>
    </dl>
  @endif
  @if(!result.groups().isEmpty())
    <table class="plain">
      @for(var group : result.groups())
        <tr><td>${group.name()}</td><td class="verdict ${group.verdict().name()}">${group.verdict().name()}</td>
          <td class="muted">${group.words()}</td>
          <td class="right">@if(!group.maxScore().isNone())${group.score().toPlainString()} of ${group.maxScore().toString()}%@endif</td></tr>
      @endfor
    </table>
  @endif
</div>
