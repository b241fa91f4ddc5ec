@import java.util.List
@import judge.engine.model.LanguageId
@import judge.engine.problem.Markdown
@import judge.engine.problem.Problem
@import judge.platform.web.PageFrame
@import judge.practice.ProblemFacts
@import judge.practice.store.Drafts
@import judge.practice.web.Workspace
@param PageFrame frame
@param Workspace workspace
@param boolean practice
@param String submissions
@param String contest = ""
@param boolean upsolving = false
@param String assignment = ""
@param List<LanguageId> languages = java.util.List.of(judge.engine.model.LanguageId.values())
@param boolean showsPoints = true
@param boolean takesSubmissions = true
@param String unseen = ""
@param boolean solved = false
!{var problem = workspace.problem(); var about = workspace.facts();}
<section class="card pane" aria-label="Problem">
  <div role="tablist">
    <button role="tab" aria-controls="statement">Statement</button>
    @if(problem.has(Problem.CHINESE_STATEMENT))<button role="tab" aria-controls="chinese" lang="zh">中文</button>@endif
    @if(practice && problem.hasRules())
      <button role="tab" aria-controls="play">Play</button>
      <button role="tab" aria-controls="explain">Explain</button>
    @endif
    @if(practice && (problem.has("editorial.md") || problem.has("hints.md")))<button role="tab" aria-controls="help">${problem.has("hints.md") ? "Hints" : "Editorial"}</button>@endif
    <button role="tab" aria-controls="submissions">Submissions</button>
  </div>
  <article id="statement" role="tabpanel" tabindex="0">
    <h1>${workspace.title()}</h1>
    @if(practice)
      <p class="muted"><span class="level ${problem.listing().difficulty()}">${problem.listing().difficulty()}</span>
        ${ProblemFacts.origins(problem)}${about.topics()}
        @if(problem.listing().isPrivate())· private@endif
        @if(frame.visitor().isOwner() && problem.isEditable())· <a id="edit" href="/write?problem=${problem.slug()}">Edit</a>@endif</p>
      @if(!unseen.isEmpty())<p id="unseen" hidden="${!solved && !problem.listing().isDrawn()}"><button data-post="${unseen}">${problem.listing().isDrawn() ? "Try another unseen one" : "Try an unseen one"}</button></p>@endif
    @endif
    $unsafe{Markdown.html(problem, problem.read("statement.md"))}
    @for(var example : problem.shownExamples())
      <h3>Example ${example.index()}</h3>
      <dl class="facts sample"><dt>Input</dt><dd>${workspace.input(example)}</dd><dt>Answer</dt><dd>${workspace.output(example)}</dd></dl>
    @endfor
    <h3>Limits</h3>
    <dl class="facts">
      <dt>Write</dt><dd><code>${about.task()}</code></dd>
      @if(!about.bounds().isEmpty())<dt>Bounds</dt><dd>@for(String bound : about.bounds())<div>${bound}</div>@endfor</dd>@endif
      <dt>Time</dt><dd>${about.time()}</dd>
      <dt>Memory</dt><dd>${about.memory()}</dd>
      @if(showsPoints)<dt>Points</dt><dd>${about.points()}</dd>@endif
      @if(about.unchecked().isPresent())<dt>Checked</dt><dd>${about.unchecked().get()}</dd>@endif
    </dl>
  </article>
  @if(problem.has(Problem.CHINESE_STATEMENT))
    <article id="chinese" role="tabpanel" lang="zh" hidden>
      <h1>${about.chineseTitle()}</h1>
      $unsafe{Markdown.html(problem, problem.read(Problem.CHINESE_STATEMENT))}
    </article>
  @endif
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
        <label class="grow">Input <input name="input" class="mono" value="${workspace.suggestedInput()}" required autocomplete="off"></label>
        <button>Explain</button>
      </form>
      <div class="view"></div>
    </div>
  @endif
  @if(practice)
    <article id="help" role="tabpanel" hidden>
      !{var hints = about.hints();}
      @for(int i = 0; i < hints.size(); i++)
        <details><summary>Hint ${i + 1}</summary>$unsafe{Markdown.html(problem, hints.get(i).replaceFirst("^\\d+\\. ", ""))}</details>
      @endfor
      @if(problem.has("editorial.md"))
        <details><summary>The editorial, which gives the answer away</summary>$unsafe{Markdown.html(problem, problem.read("editorial.md"))}</details>
      @endif
    </article>
  @endif
  <div id="submissions" role="tabpanel" hidden>
    <div data-live="${submissions}"></div>
  </div>
</section>
<section id="work" class="card pane" aria-label="Your solution" data-problem="${workspace.label()}" data-slug="${problem.slug()}"
         data-contest="${contest}" data-upsolving="${upsolving}" data-assignment="${assignment}" data-account="${frame.visitor().account().id()}">
  <div class="tools">
    <select id="language" aria-label="Language">
      !{var starters = workspace.starters();}
    @for(var language : languages)
      <option value="${language.code()}" data-mode="${language.descriptor().editorMode()}" data-starter="${starters.get(language.code())}">${language.title()}${frame.isJudged().test(language) ? "" : " (not installed)"}</option>
      @endfor
    </select>
    <button id="reset" class="quiet" title="Back to the starter. What you had stays under Drafts.">Reset</button>
  <button id="show-drafts" class="quiet" title="Earlier drafts, from any machine">Drafts</button>
    <span class="grow"></span>
    @if(practice)<button id="growth" class="quiet" title="Plot time against the input's size">Growth</button>@endif
    <button id="run" title="Ctrl-'">Run</button>
    <button id="submit" class="primary" title="Ctrl-Enter" hidden="${!takesSubmissions}">${assignment.isEmpty() ? "Submit" : "Hand in"}</button>
  </div>
  <div id="editor"></div>
  <div class="tools own-input">
    <label class="check"><input type="checkbox" id="use-input"> Run on my own input</label>
    <textarea id="input" class="mono grow" rows="1" aria-label="Your input" hidden>${workspace.suggestedInput()}</textarea>
  <small id="saved"></small>
  </div>
  <div id="result" tabindex="0" role="region" aria-label="Result">
    <p class="empty"><kbd>Ctrl</kbd> <kbd>'</kbd> runs the examples and <kbd>Ctrl</kbd> <kbd>Enter</kbd> ${assignment.isEmpty() ? "submits" : "hands in"}. <kbd>Esc</kbd> leaves the editor.</p>
  </div>
  <p id="spoken" class="unseen" role="status"></p>
</section>
<dialog id="drafts" class="card" aria-labelledby="drafts-title">
<div class="lead"><h2 id="drafts-title">Drafts</h2><button class="quiet" data-close>Close</button></div>
<p class="muted">The judge keeps your last ${Drafts.KEPT_VERSIONS} in each language, from every machine that you have used.</p>
<div class="versions"></div>
</dialog>
