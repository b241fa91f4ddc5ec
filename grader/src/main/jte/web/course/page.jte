@param judge.web.Frame frame
@param String title
@param gg.jte.Content content
@param judge.usecase.course.Coursework work = null
@param judge.usecase.course.Staff staff = null
@param String script = null
@param boolean code = false
@param String kind = "page"
@template.web.layout(frame = frame, title = title, kind = kind, content = content, head = @`
<link rel="stylesheet" href="/assets/course.css">
@if(code)
  <link rel="stylesheet" href="/assets/ace.css">
  <link rel="stylesheet" href="/assets/editor.css">
  <link rel="stylesheet" href="/assets/review.css">
  <script defer src="/assets/ace.js"></script>
@endif
@if(script != null)<script type="module" src="/assets/${script}.js"></script>@endif
`, bar = @`
@if(work != null && staff != null)
  !{String url = "/assignments/" + work.id();}
  <div class="contest-bar course-bar">
    <b><bdi>${work.title()}</bdi></b>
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
