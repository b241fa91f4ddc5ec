@import gg.jte.Content
@import judge.course.assignment.Assignment
@import judge.course.marks.Staff
@import judge.platform.web.PageFrame
@param PageFrame frame
@param String title
@param Content content
@param Assignment assignment = null
@param Staff staff = null
@param String script = null
@param boolean code = false
@param String kind = "page"
@template.platform.web.Layout(frame = frame, title = title, kind = kind, content = content, head = @`
<link rel="stylesheet" href="/assets/course.css">
@if(code)
  <link rel="stylesheet" href="/assets/ace.css">
  <link rel="stylesheet" href="/assets/editor.css">
  <link rel="stylesheet" href="/assets/review.css">
  <script defer src="/assets/ace.js"></script>
@endif
@if(script != null)<script type="module" src="/assets/${script}.js"></script>@endif
`, bar = @`
@if(assignment != null && staff != null)
  !{String url = "/assignments/" + assignment.id();}
  <div class="contest-bar course-bar">
    <b><bdi>${assignment.title()}</bdi></b>
    <nav aria-label="Assignment">
      <a href="${url}/marks" aria-current="${frame.current(".*/(marks|review/.*)")}">Marks</a>
      <a href="${url}/overview" aria-current="${frame.current(".*/overview")}">Overview</a>
      @if(staff.isTeacher())
        <a href="${url}/students" aria-current="${frame.current(".*/(students|logins)")}">Students</a>
        <a href="${url}/settings" aria-current="${frame.current(".*/settings")}">Settings</a>
      @endif
      <a href="${url}" aria-current="${frame.current("/assignments/\\d+(/as/.*)?")}">As a student</a>
    </nav>
  </div>
@endif
`)
