@import judge.contest.web.SubmissionList
@import judge.engine.model.Notation
@param SubmissionList list
!{var page = list.page();}
@if(page.total() == 0)
  <p class="empty">No submission matches.</p>
@else
  <nav class="pages" aria-label="Pages">
    <span class="muted">${Notation.count(page.total(), "submission")}</span>
    @if(page.last() > 1)
      @for(int number : list.pageNumbers())<a href="${list.query(number)}" aria-label="Page ${number}" aria-current="${number == page.number() ? "page" : "false"}">${number}</a>@endfor
    @endif
  </nav>
  @template.contest.web.parts.SubmissionTable(overview = list.overview(), everyone = true)
@endif
