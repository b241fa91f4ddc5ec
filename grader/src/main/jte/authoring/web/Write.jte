@import judge.engine.model.LanguageId
@import judge.engine.problem.Problem
@import judge.platform.web.PageFrame
@param PageFrame frame
@param String slug
!{String title = slug.isEmpty() ? "Write a problem" : "Edit a problem";}
@template.platform.web.Layout(frame = frame, title = title, kind = "page roomy", head = @`
<link rel="stylesheet" href="/assets/ace.css">
<link rel="stylesheet" href="/assets/editor.css">
<link rel="stylesheet" href="/assets/write.css">
<script defer src="/assets/ace.js"></script>
<script type="module" src="/assets/write.js"></script>
`, content = @`
<section class="lead">
  <div><h1>${title}</h1><p class="muted">The judge makes the cases from your bounds, and your reference answers them.</p></div>
  <button id="discard" class="quiet" hidden>${slug.isEmpty() ? "Start afresh" : "Back to what is saved"}</button>
</section>
<p id="other-drafts" class="notice" hidden></p>
  <form id="problem" data-slug="${slug}" novalidate>
  <section class="card fields">
    <label>Title <input name="title" maxlength="200" required autocomplete="off"></label>
    <label>Short name <input name="slug" placeholder="made from the title" autocomplete="off" readonly="${!slug.isEmpty()}"></label>
    <label>Difficulty <select name="difficulty">@for(String level : Problem.Listing.DIFFICULTIES)<option selected="${level.equals("medium")}">${level}</option>@endfor</select></label>
    <label>Tags <input name="tags" placeholder="array, greedy" autocomplete="off"></label>
  </section>
  <section class="card">
    <h2>Statement</h2>
    <div class="halves">
      <div class="stack">
        <label>In Markdown, with formulas such as $O(n \log n)$ <textarea name="statement" rows="9" required></textarea></label>
        <div class="row"><label class="button chooser">Add a picture<input id="picture" class="unseen" type="file" accept=".png,.jpg,.jpeg,.gif,.webp,.svg" multiple></label></div>
      </div>
      <article id="preview" tabindex="0" aria-label="The statement as it will look"></article>
    </div>
  </section>
  <section class="card stack">
    <h2>Signature and bounds</h2>
    <label>A method as in Java, or a class with its constructor and methods
      <textarea name="signature" class="mono" rows="2" required spellcheck="false" placeholder="int maxProfit(int[] prices)"></textarea>
      <small>Such as <code>class Counter { Counter(int start); void add(int n); int total(); }</code></small>
    </label>
    <p id="unread" class="notice bad" role="alert" hidden></p>
    <div id="bounds" class="stack"></div>
    <small id="bounds-help" hidden>A bound is a number such as 10^5, or another parameter: <code>n</code>, <code>n - 1</code>, <code>nums.length</code>.</small>
  </section>
  <section class="card stack">
    <div class="row">
      <h2 class="grow">Reference</h2>
      <select name="language" aria-label="The reference's language">@for(var language : LanguageId.values())<option value="${language.code()}" data-mode="${language.descriptor().editorMode()}">${language.title()}</option>@endfor</select>
    </div>
    <div id="editor"></div>
    <small>For a rule that bounds cannot state, turn the input or the call down: throw <code>IllegalArgumentException</code>, <code>ValueError</code>, <code>invalid_argument</code> or <code>RangeError</code>. C, Go and Rust cannot. <kbd>Esc</kbd> leaves the editor.</small>
  </section>
  <section class="card stack">
    <h2>Examples</h2>
    <div id="examples" class="stack"></div>
    <div class="row"><button id="add-example" type="button">Add an example</button><small class="check">An answer of yours checks the reference. Without examples, two small cases are shown.</small></div>
  </section>
  <section class="card stack">
    <div class="fields">
      <label>Order of a list's answer <select name="order"><option value="">As the reference gives it</option><option value="anyOrder">Any order</option><option value="anyOrderInside">Any order, inside too</option></select></label>
      <label>Tolerance for decimals <input name="tolerance" type="number" min="0" step="any" placeholder="1e-9"></label>
      @for(var language : LanguageId.values())
        <label>${language.title()} time, in ms <input name="time-${language.code()}" type="number" min="50" placeholder="measured"></label>
      @endfor
    </div>
    <label class="check"><input type="checkbox" name="private" checked> Private, until an assignment or a contest opens it</label>
  </section>
  @if(!slug.isEmpty())<p class="notice">A contest or an assignment that has this problem keeps its own copy, also before it begins. After saving, press <b>Rejudge</b> or <b>Mark again</b> there.</p>@endif
<p class="row"><button id="check" type="button">Make the cases and check</button><button id="save" class="primary" type="button">Save</button></p>
  <div id="report" tabindex="-1" aria-live="polite"></div>
</form>
`)
