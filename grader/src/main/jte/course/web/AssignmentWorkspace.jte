@import judge.course.assignment.Assignment
@import judge.platform.web.PageFrame
@import judge.practice.web.Workspace
@param PageFrame frame
@param Workspace workspace
@param Assignment assignment
!{String url = "/assignments/" + assignment.id(); String slug = workspace.problem().slug();}
@template.platform.web.Layout(frame = frame, title = workspace.title(), kind = "split", bar = @`
  <section class="contest-bar" aria-label="This assignment">
    <nav aria-label="Assignment"><a href="${url}">← ${assignment.title()}</a></nav>
    <div class="muted" data-live="${url}/parts/standing/${slug}"></div>
  </section>
`, head = @`
  @template.practice.web.WorkspaceHead()
  <link rel="stylesheet" href="/assets/course.css">
`, content = @`
  @template.practice.web.WorkspacePanes(frame = frame, workspace = workspace, practice = false, submissions = url + "/parts/receipts/" + slug, assignment = String.valueOf(assignment.id()),
      languages = assignment.settings().languages().stream().sorted().toList(), takesSubmissions = !assignment.rules().viaLms())
`)
