@import java.util.List
@import java.util.Set
@import judge.library.unseen.TechniqueProgress
@import judge.engine.model.Notation
@import judge.platform.web.PageFrame
@param PageFrame frame
@param ProblemPage page
@param Set<String> shut
@param List<TechniqueProgress> techniques
!{var list = page.list(); var unsolved = list.unsolved(); int count = list.matching().size(); var next = list.next(shut).orElse(null);}
@template.platform.web.Layout(frame = frame, title = "Problems", head = @`<script type="module" src="/assets/filters.js"></script>`, content = @`
<section class="lead">
  <div>
    <h1>Problems</h1>
    <p id="solved" class="muted" role="status">Solved ${Notation.grouped(count - unsolved.size())} of ${Notation.grouped(count)}${list.filter().isEmpty() ? ", along the suggested path" : " that match"}.</p>
    <progress id="progress" value="${count - unsolved.size()}" max="${Math.max(1, count)}" aria-label="Problems solved"></progress>
  </div>
  <div id="next" class="row">
    @if(frame.visitor().isOwner())<a id="write" class="button" href="/write">Write a problem</a>@endif
    @if(list.due() > 0 && !list.filter().status().equals("due"))<a id="due" class="button" href="/?status=due">${list.due()} due again</a>@endif
    @if(count > 1)<a id="draw" class="button" href="${page.query("random", 1)}">Pick one at random</a>@endif
    @if(next != null)<a class="button primary" href="/problems/${next.slug()}">Next: ${next.listing().title()}</a>@endif
  </div>
</section>
@if(!techniques.isEmpty())
  <details id="techniques" class="card">
    <summary>Unseen games: solved in ${techniques.stream().filter(one -> one.solvedUnseen() > 0).count()} of ${techniques.size()} techniques</summary>
    <ul class="techniques">
      @for(var one : techniques)
        <li>
          @template.practice.web.SolvedMark(status = one.status())
          <span class="grow"><b>${one.technique()}</b><br><small>${one.title()}: ${one.words()}</small></span>
          <button data-post="/api/families/${one.name()}/draws" aria-label="Try an unseen one: ${one.technique()}">Try an unseen one</button>
        </li>
      @endfor
    </ul>
  </details>
@endif
<form id="filters" class="row filters" action="/" role="search">
  @template.library.web.Filters(list = list)
</form>
<div id="found">
  @if(list.studyList().isPresent())
    <p class="muted">${list.studyList().get().title()}. ${list.studyList().get().credit()}
      @if(list.lacking() > 0)${list.lacking()} of its problems are not here. They come with <code>judge problem import</code> of a clone of doocs/leetcode.@endif</p>
  @endif
  !{var topics = list.topics();}
  @if(topics.size() > 1)
    <details id="topics" class="card">
      <summary>Progress by topic</summary>
      <ul class="topics">
        @for(var topic : topics)
          <li><span>${topic.topic()}</span> <span class="muted">${topic.solved()} of ${Notation.grouped(topic.problems())}</span>
            <progress value="${topic.solved()}" max="${topic.problems()}" aria-label="Solved of ${topic.topic()}"></progress></li>
        @endfor
      </ul>
    </details>
  @endif
  @if(count == 0)
    <p class="card empty">No problem matches. <a href="/">Show them all</a></p>
  @else
    <ol class="card list">
      @for(var problem : page.rows())
        <li><a href="/problems/${problem.slug()}">
          @template.practice.web.SolvedMark(status = list.progress().of(problem.slug()))
          <b>${problem.listing().title()}</b>
          @if(problem.listing().isPrivate())<small>private</small>@endif
          @if(problem.listing().isPartial())<small>partly checked</small>@endif
          @if(shut.contains(problem.slug()))<small>closed for now</small>@endif
          <span class="muted wide-only">${problem.origins()}</span>
          <span class="level ${problem.listing().difficulty()}">${problem.listing().difficulty()}</span>
        </a></li>
      @endfor
    </ol>
  @endif
  @if(page.last() > 1)
    <p class="row pages">
      @if(page.number() > 1)<a class="button" rel="prev" href="${page.query("page", page.number() - 1)}">Earlier</a>@endif
      <span class="muted">Page ${page.number()} of ${page.last()}</span>
      @if(page.number() < page.last())<a class="button" rel="next" href="${page.query("page", page.number() + 1)}">Further</a>@endif
    </p>
  @endif
</div>
`)
