@param judge.web.Frame frame
@param judge.web.EntryList list
@param java.util.List<judge.store.Teams.Member> teams
!{var desk = list.desk(); var filter = list.filter();}
@template.web.layout(frame = frame, title = "Submissions", contest = desk.contest(), content = @`
<h1>Submissions</h1>
<p class="muted">Judge errors first, and then the newest. This shows frozen verdicts, so keep it off the projector.</p>
<form id="filter" class="card row" action="${desk.url()}/submissions">
  <label class="grow">Team <select name="team"><option value="">Any</option>
    @for(var team : teams)<option value="${team.id()}" selected="${team.id() == filter.team()}">${team.account().nameAsTeam()}</option>@endfor
  </select></label>
  <label class="grow">Problem <select name="problem"><option value="">Any</option>
    @for(var task : desk.tasks())<option value="${task.label()}" selected="${task.slug().equals(filter.slug())}">${task.label()}. ${task.title()}</option>@endfor
  </select></label>
  <label class="grow">Verdict <select name="verdict"><option value="">Any</option>
    @for(var verdict : judge.model.Verdict.values())<option value="${verdict.name()}" selected="${verdict.name().equals(filter.verdict())}">${verdict.title()}</option>@endfor
    <option value="PENDING" selected="${filter.verdict().equals("PENDING")}">Judging</option>
  </select></label>
  <label class="grow">Language <select name="language"><option value="">Any</option>
    @for(var language : judge.model.LanguageId.values())<option value="${language.code()}" selected="${language.code().equals(filter.language())}">${language.title()}</option>@endfor
  </select></label>
  <button>Show</button>
</form>
<div class="card flush" data-live="${desk.url()}/parts/entries${list.query(list.page().number())}">@template.web.parts.entries(list = list)</div>
`)
