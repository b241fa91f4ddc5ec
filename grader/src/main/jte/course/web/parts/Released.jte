@import judge.course.StudentView
@param StudentView.View view
@param boolean own
!{var mark = view.released();}
<div class="columns">
  <section id="mark" class="card">
    <p class="huge">${mark.score().isEmpty() ? "Not marked yet" : mark.score() + " of " + view.maxScore().toPlainString()}</p>
    @template.course.web.parts.Breakdown(steps = mark.steps())
    @if(!mark.rubric().isEmpty())
      <h3>The teacher's points</h3>
      <table class="plain sum">@for(var item : mark.rubric())<tr><td>${item.title()} <small>${item.problem()}</small></td><td class="right">${item.points()}</td></tr>@endfor</table>
    @endif
    @if(!mark.comment().isEmpty())<p class="notice">${mark.comment()}</p>@endif
    @for(String comment : mark.otherComments())<p class="notice">${comment}</p>@endfor
    @for(String note : mark.notes())<p class="muted">${note}</p>@endfor
  </section>
  <section id="regrades" class="card">
    <h2>Regrade</h2>
    @for(var regrade : mark.regrades())
      <p class="said">${regrade.question()}</p>
      <p class="notice">${regrade.answer().isEmpty() ? "Waiting for an answer." : regrade.answer()}</p>
    @endfor
    @if(own && mark.regrades().stream().noneMatch(regrade -> regrade.answer().isEmpty()))
      <form class="stack" data-post="/api/assignments/${view.id()}/regrades" data-reload>
        <label>Say what you think was missed <textarea name="text" rows="3" maxlength="2000" required></textarea></label>
        <button>Ask for a regrade</button>
      </form>
    @endif
  </section>
</div>
@for(var code : mark.code())
  <section class="card flush answer">
    <header><h2>${code.title()}</h2><span class="verdict ${String.valueOf(code.result().tone())}">${code.result().title()}</span><span class="muted">${code.file()}</span></header>
    <div class="beside"><div>@template.course.web.parts.Listing(code = code)</div><div>@template.course.web.parts.Result(result = code.result())</div></div>
  </section>
@endfor
