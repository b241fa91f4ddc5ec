@import judge.platform.web.PageFrame
@param PageFrame frame
@param Workspace workspace
@param String unseen
@param boolean solved
@template.platform.web.Layout(frame = frame, title = workspace.title(), kind = "split", head = @`@template.practice.web.WorkspaceHead()`, content = @`
  @template.practice.web.WorkspacePanes(frame = frame, workspace = workspace, practice = true, unseen = unseen, solved = solved, submissions = "/problems/" + workspace.problem().slug() + "/parts/history")
`)
