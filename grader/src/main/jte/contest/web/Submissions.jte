@import java.util.List
@import judge.contest.store.Teams
@import judge.engine.model.LanguageId
@import judge.engine.model.Verdict
@import judge.platform.web.PageFrame
@param PageFrame frame
@param SubmissionList list
@param List<Teams.Member> teams
!{var overview = list.overview(); var filter = list.filter();}
@template.contest.web.ContestLayout(frame = frame, title = "Submissions", contest = overview.contest(), content = @`
<h1>Submissions</h1>
<p class="muted">Judge errors first, and then the newest. This shows frozen verdicts, so keep it off the projector.</p>
<form id="filter" class="card row" action="${overview.url()}/submissions">
  <label class="grow">Team <select name="team"><option value="">Any</option>
    @for(var team : teams)<option value="${team.id()}" selected="${team.id() == filter.team()}">${team.account().nameAsTeam()}</option>@endfor
  </select></label>
  <label class="grow">Problem <select name="problem"><option value="">Any</option>
    @for(var task : overview.tasks())<option value="${task.label()}" selected="${task.slug().equals(filter.slug())}">${task.label()}. ${task.title()}</option>@endfor
  </select></label>
  <label class="grow">Verdict <select name="verdict"><option value="">Any</option>
    @for(var verdict : Verdict.values())<option value="${verdict.name()}" selected="${verdict.name().equals(filter.verdict())}">${verdict.title()}</option>@endfor
    <option value="PENDING" selected="${filter.verdict().equals("PENDING")}">Judging</option>
  </select></label>
  <label class="grow">Language <select name="language"><option value="">Any</option>
    @for(var language : LanguageId.values())<option value="${language.code()}" selected="${language.code().equals(filter.language())}">${language.title()}</option>@endfor
  </select></label>
  <button>Show</button>
</form>
<div class="card flush" data-live="${overview.url()}/parts/entries${list.query(list.page().number())}">@template.contest.web.parts.SubmissionList(list = list)</div>
`)
