@import judge.problem.Problem
@param judge.web.Frame frame
@param java.util.List<Problem> problems
@param judge.practice.Headway headway

!{var unsolved = headway.unsolved(problems);}
@template.web.layout(frame = frame, title = "Problems", content = @`
  
  <section class="lead">
    <div>
      <h1>Problems</h1>
      <p class="muted">Solved ${problems.size() - unsolved.size()} of ${problems.size()}, along the suggested path.</p>
      <progress value="${problems.size() - unsolved.size()}" max="${problems.size()}" aria-label="Problems solved"></progress>
    </div>
    @if(!unsolved.isEmpty())
      <a class="button primary" href="/problems/${unsolved.get(0).slug()}">Next: ${unsolved.get(0).listing().title()}</a>
    @endif
  </section>
  <ol class="card list">
    @for(Problem problem : problems)
      <li><a href="/problems/${problem.slug()}">
        @template.web.parts.mark(status = headway.of(problem))
        <b>${problem.listing().title()}</b>
        <span class="muted wide-only">${judge.practice.Particulars.origins(problem)}</span>
        <span class="level ${problem.listing().difficulty()}">${problem.listing().difficulty()}</span>
      </a></li>
    @endfor
  </ol>
`)
