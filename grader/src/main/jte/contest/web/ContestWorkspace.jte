@import judge.contest.rules.Contest
@import judge.platform.web.PageFrame
@import judge.practice.web.Workspace
@param PageFrame frame
@param Workspace workspace
@param Contest contest
@param boolean upsolving
@template.contest.web.ContestLayout(frame = frame, title = workspace.title(), contest = contest, kind = "split", head = @`@template.practice.web.WorkspaceHead()`, content = @`
  @template.practice.web.WorkspacePanes(frame = frame, workspace = workspace, practice = upsolving, contest = String.valueOf(contest.id()), upsolving = upsolving,
      submissions = upsolving ? "/problems/" + workspace.problem().slug() + "/parts/history" : "/contests/" + contest.id() + "/parts/submissions",
      showsPoints = upsolving || contest.format().scoring().scoresGroups())
`)
