
@param judge.web.Frame frame
@param judge.web.Workspace work
@param judge.usecase.course.Coursework assignment = null
@param judge.contest.Contest upsolved = null
!{var problem = work.problem(); var contest = work.contest(); var about = work.particulars(); boolean practice = contest == null && assignment == null;
  String set = assignment == null ? "" : "/assignments/" + assignment.id();}
@template.web.layout(frame = frame, title = work.title(), contest = upsolved != null ? upsolved : contest, kind = "split", bar = @`
@if(assignment != null)
  <section class="contest-bar" aria-label="This assignment">
    <nav aria-label="Assignment"><a href="${set}">← ${assignment.title()}</a></nav>
    <div class="muted" data-live="${set}/parts/standing/${problem.slug()}"></div>
  </section>
@endif
`, head = @`
  <link rel="stylesheet" href="/assets/ace.css">
  <link rel="stylesheet" href="/assets/workspace.css">
<link rel="stylesheet" href="/assets/editor.css">
@if(assignment != null)<link rel="stylesheet" href="/assets/course.css">@endif
  <link rel="stylesheet" href="/assets/pieces.css">
  <script defer src="/assets/ace.js"></script>
  <script type="module" src="/assets/workspace.js"></script>
<script type="module" src="/assets/formulas.js"></script>
`, content = @`
  <section class="card pane" aria-label="Problem">
    <div role="tablist">
      <button role="tab" aria-controls="statement">Statement</button>
      @if(practice && problem.hasRules())
        <button role="tab" aria-controls="play">Play</button>
        <button role="tab" aria-controls="explain">Explain</button>
      @endif
      @if(practice && (problem.has("editorial.md") || problem.has("hints.md")))<button role="tab" aria-controls="help">Hints</button>@endif
      <button role="tab" aria-controls="submissions">Submissions</button>
    </div>
    <article id="statement" role="tabpanel" tabindex="0">
      <h1>${work.title()}</h1>
      @if(practice)
        <p class="muted"><span class="level ${problem.listing().difficulty()}">${problem.listing().difficulty()}</span>
          ${judge.practice.Particulars.origins(problem)}
          @if(problem.listing().isPrivate())· private@endif
          @if(frame.visitor().isOwner() && judge.usecase.WriteProblem.isEditable(problem))· <a id="edit" href="/write?problem=${problem.slug()}">Edit</a>@endif</p>
      @endif
      $unsafe{judge.problem.Markdown.html(problem, problem.read("statement.md"))}
      @for(var example : problem.shownExamples())
        <h3>Example ${example.index()}</h3>
        <dl class="facts sample"><dt>Input</dt><dd>${work.input(example)}</dd><dt>Answer</dt><dd>${work.output(example)}</dd></dl>
      @endfor
      <h3>Limits</h3>
      <dl class="facts">
        <dt>Write</dt><dd><code>${about.task()}</code></dd>
        @if(!about.bounds().isEmpty())<dt>Bounds</dt><dd>@for(String bound : about.bounds())<div>${bound}</div>@endfor</dd>@endif
        <dt>Time</dt><dd>${about.time()}</dd>
        <dt>Memory</dt><dd>${about.memory()}</dd>
        @if(contest == null || contest.terms().scoring() == judge.contest.Scoring.IOI)<dt>Points</dt><dd>${about.points()}</dd>@endif
      </dl>
    </article>
    @if(practice && problem.hasRules())
      <div id="play" role="tabpanel" hidden>
        <form class="row">
          <label class="grow">Start from <input name="input" class="mono" placeholder="empty, to have one chosen" autocomplete="off"></label>
          <label class="check"><input type="checkbox" name="second"> Move second</label>
          <button>New game</button>
        </form>
        <div class="view" aria-live="polite"></div>
      </div>
      <div id="explain" role="tabpanel" hidden>
        <form class="row">
          <label class="grow">Input <input name="input" class="mono" value="${work.suggestedInput()}" required autocomplete="off"></label>
          <button>Explain</button>
        </form>
        <div class="view"></div>
      </div>
    @endif
    @if(practice)
      <article id="help" role="tabpanel" hidden>
        !{var hints = about.hints();}
        @for(int i = 0; i < hints.size(); i++)
          <details><summary>Hint ${i + 1}</summary>$unsafe{judge.problem.Markdown.html(problem, hints.get(i).replaceFirst("^\\d+\\. ", ""))}</details>
        @endfor
        @if(problem.has("editorial.md"))
          <details><summary>The editorial, which gives the answer away</summary>$unsafe{judge.problem.Markdown.html(problem, problem.read("editorial.md"))}</details>
        @endif
      </article>
    @endif
    <div id="submissions" role="tabpanel" hidden>
      <div data-live="${practice ? "/problems/" + problem.slug() + "/parts/history" : assignment != null ? set + "/parts/receipts/" + problem.slug() : "/contests/" + contest.id() + "/parts/submissions"}"></div>
    </div>
  </section>
  <section id="work" class="card pane" aria-label="Your solution" data-problem="${work.label()}" data-slug="${problem.slug()}"
           data-contest="${upsolved != null ? String.valueOf(upsolved.id()) : contest == null ? "" : String.valueOf(contest.id())}" data-upsolving="${upsolved != null}" data-assignment="${assignment == null ? "" : String.valueOf(assignment.id())}" data-account="${frame.visitor().account().id()}">
    <div class="tools">
      <select id="language" aria-label="Language">
        !{var starters = work.starters();}
      @for(var language : assignment == null ? java.util.List.of(judge.model.LanguageId.values()) : assignment.homework().languages().stream().sorted().toList())
        <option value="${language.code()}" data-mode="${language.descriptor().editorMode()}" data-starter="${starters.get(language.code())}">${language.title()}</option>
        @endfor
      </select>
      <button id="reset" class="quiet" title="Back to the starter. What you had stays under Drafts.">Reset</button>
    <button id="show-drafts" class="quiet" title="Earlier drafts, from any machine">Drafts</button>
      <span class="grow"></span>
      @if(practice)<button id="growth" class="quiet" title="Plot time against the input's size">Growth</button>@endif
      <button id="run" title="Ctrl-'">Run</button>
      <button id="submit" class="primary" title="Ctrl-Enter" hidden="${assignment != null && assignment.rules().viaLms()}">${assignment == null ? "Submit" : "Hand in"}</button>
    </div>
    <div id="editor"></div>
    <div class="tools own-input">
      <label class="check"><input type="checkbox" id="use-input"> Run on my own input</label>
      <textarea id="input" class="mono grow" rows="1" aria-label="Your input" hidden>${work.suggestedInput()}</textarea>
    <small id="saved"></small>
    </div>
    <div id="result" tabindex="0" role="region" aria-label="Result">
      <p class="empty"><kbd>Ctrl</kbd> <kbd>'</kbd> runs the examples and <kbd>Ctrl</kbd> <kbd>Enter</kbd> ${assignment == null ? "submits" : "hands in"}. <kbd>Esc</kbd> leaves the editor.</p>
    </div>
    <p id="spoken" class="unseen" role="status"></p>
  </section>
<dialog id="drafts" class="card" aria-labelledby="drafts-title">
  <div class="lead"><h2 id="drafts-title">Drafts</h2><button class="quiet" data-close>Close</button></div>
  <p class="muted">The judge keeps your last ${judge.store.Drafts.KEPT_VERSIONS} in each language, from every machine that you have used.</p>
  <div class="versions"></div>
</dialog>
`)
