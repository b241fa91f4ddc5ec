@import java.util.List
@import judge.contest.rules.Contest
@import judge.platform.web.Visitor
@param Visitor visitor
@param List<Contest> awaited
@param long now
@param boolean all
<div id="notices" role="status" data-live="/parts/notices${all ? "?all=yes" : ""}">@template.contest.web.parts.Notices(visitor = visitor, awaited = awaited, now = now, all = all)</div>
