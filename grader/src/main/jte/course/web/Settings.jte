@import java.util.List
@import java.util.Optional
@import judge.course.assignment.Assignment
@import judge.course.marks.Staff
@import judge.course.store.Audience
@import judge.course.store.Course
@import judge.engine.model.LanguageId
@import judge.library.ProblemList
@import judge.marking.lms.ClassList
@import judge.marking.settings.ExamRules
@import judge.platform.web.FormVersion
@import judge.platform.web.PageFrame
@param PageFrame frame
@param Course course
@param Optional<Assignment> assignment
@param ProblemList problems
@param List<Assignment> earlier
@param List<String> sections
@param List<ClassList.Student> students
@template.course.web.CourseLayout(frame = frame, title = assignment.isEmpty() ? "Set an assignment" : "Settings", assignment = assignment.orElse(null), course = course, staff = Staff.TEACHER, script = "settings", content = @`
<section class="lead">
  <h1>${assignment.isEmpty() ? "Set an assignment" : "Settings"}</h1>
  <div class="row">
    <label class="button chooser">Load an assignment file <input id="load" class="unseen" type="file"></label>
    <button id="save-file">Save as a file</button>
  </div>
</section>
<form id="settings" data-course="${course.id()}" data-version="${assignment.map(set -> FormVersion.of(set.edition().file())).orElse("")}" data-id="${assignment.map(set -> String.valueOf(set.id())).orElse("")}" data-file="${assignment.map(set -> set.edition().file()).orElse("")}">
  <section class="card stack">
    <label>Title <input name="title" maxlength="200" required placeholder="Week 3: games"></label>
    @if(assignment.isEmpty())
      @template.course.web.parts.Audience(audience = Audience.EVERYONE, sections = sections, named = "Named students")
      <label id="named" hidden>The students <select name="studentsOf">
        <option value="">Name them afterwards</option>
        @for(var other : earlier)<option value="${other.id()}">The same as in ${other.title()}</option>@endfor
      </select></label>
    @endif
    @if(course.rules().categories().isEmpty())
      <input type="hidden" name="category">
    @else
      <label>Its category in the term's mark <select name="category">
        @for(var category : course.rules().categories())<option value="${category.name()}">${category.name()}</option>@endfor
        <option value="">None: it does not count</option>
      </select></label>
    @endif
    <div id="filters" class="row filters" role="search">@template.library.web.Filters(list = problems)</div>
    <fieldset class="problems"><legend>Problems, and what each is worth</legend>
      @for(var problem : problems.all())
        <div class="row">
          <label class="check grow"><input type="checkbox" name="problem" value="${problem.slug()}"> ${problem.listing().title()} <small>${problem.listing().difficulty()}${problem.listing().isPrivate() ? ", private" : ""}${problem.listing().isFamily() ? ", one game per student" : ""}</small></label>
          <input type="number" name="worth-${problem.slug()}" min="0.01" step="any" value="100" required aria-label="Points for ${problem.listing().title()}">
        </div>
      @endfor
    </fieldset>
    <div id="pools" class="stack"></div>
    <p><button id="add-pool" type="button">Make a pool of the ticked problems</button> <small>Each student then gets one of them.</small></p>
  </section>
  <section class="card">
    <h2>Times</h2>
    <div class="fields">
      <label>Time zone <input name="timeZone" list="zones" required autocomplete="off"><small>For work from an LMS, that of its clock</small></label>
      <label>Opens <input name="opens" type="datetime-local" step="any"><small>If empty, at once</small></label>
      <label>Due <input name="due" type="datetime-local" step="any"><small>That whole minute is on time</small></label>
      <label>Takes late work until <input name="closes" type="datetime-local" step="any"><small>If empty, until you close it</small></label>
      <label>Percent off for each day late <input name="percentPerDay" type="number" min="0" max="100" placeholder="no late rule"></label>
      <label>Percent off at most <input name="mostPercent" type="number" min="0" max="100" placeholder="100"></label>
      <label>Minutes of grace <input name="graceMinutes" type="number" min="0" placeholder="0"></label>
    </div>
    <h3>As an exam</h3>
    <p class="muted">Students start it between the opening and the due time, and the rest of the judge is shut to them while they sit it. An extension is a later window for one student.</p>
    <div class="fields">
      <label>Minutes from each student's start <input name="examMinutes" type="number" min="1" max="${ExamRules.MOST_MINUTES}" placeholder="it is no exam"><small>Extra time is under the course's students</small></label>
      <label>A code to read aloud <input name="examCode" class="mono" placeholder="none" autocomplete="off"></label>
      <label>Only from these addresses <input name="examNetwork" class="mono" placeholder="anywhere" autocomplete="off"><small>Such as 192.168.4.0/24</small></label>
    </div>
    <h3>Extensions</h3>
    <div id="extensions" class="stack"></div>
    <p><button id="extend" type="button">Add an extension</button></p>
    <datalist id="zones"></datalist>
    <datalist id="students">@for(var student : students)<option value="${student.id()}">${student.name()}</option>@endfor</datalist>
  </section>
  <section class="card">
    <h2>Handing in</h2>
    <div class="fields">
      <label>Students hand in <select name="handIn"><option value="here">Here</option><option value="lms">To an LMS, whose zip I upload</option></select></label>
      <label>Attempts at each problem <input name="attempts" type="number" min="1" max="500" placeholder="no limit"><small>A compile error or a failed sample costs none</small></label>
      @for(String name : List.of("feedbackBefore", "feedback"))
        <label>${name.equals("feedback") ? "After the deadline, students see" : "Before the deadline, students see"} <select name="${name}">
          @if(name.equals("feedbackBefore"))<option value="">As much as afterwards</option><option value="samples">The samples alone</option>@endif
          <option value="verdicts">Verdicts and points</option>
          <option value="counterexample">Also a small input that fails</option>
          <option value="cases">Also the failed hidden case</option>
        </select></label>
      @endfor
    </div>
    <h3>Languages, and calls whose use scores 0</h3>
    @for(var language : LanguageId.values())
      <div class="row language">
        <label class="check"><input type="checkbox" name="language" value="${language.code()}" data-basic="${LanguageId.basic().contains(language)}"> ${language.title()}${frame.isJudged().test(language) ? "" : " (not installed)"}</label>
        <input class="grow mono" name="forbid-${language.code()}" aria-label="Forbidden in ${language.title()}" placeholder="for example: sort" autocomplete="off">
      </div>
    @endfor
  </section>
  <section class="card">
    <h2>Marking</h2>
    <div class="fields">
      <label>Credit <select name="credit"><option value="cases">By the cases passed</option><option value="groups">Each group all or nothing</option></select></label>
      <label>One change from right earns at least <input name="nearMissPercent" type="number" min="0" max="100" placeholder="percent; no such rule"></label>
      <label>Private seed <input name="seed" class="mono" pattern="-?(0|[1-9]\d{0,18})" placeholder="none" autocomplete="off"><small>Adds fresh cases to the published ones, and decides each student's own game</small></label>
    </div>
  </section>
  <p id="conflict" class="notice warning" role="alert" hidden></p>
    <p><button id="set" class="primary">${assignment.isEmpty() ? "Set it" : "Save"}</button>
    @if(assignment.isPresent())<small>If a change needs the work judged again, you see the new marks before they count.</small>@endif</p>
</form>
@if(assignment.isPresent())<p><button class="quiet" data-post="/api/assignments/${assignment.get().id()}/remove" data-confirm="Remove this assignment? That works only while it has no work or marks.">Remove this assignment</button></p>@endif
`)
