@import judge.contest.web.ContestOverview
@import judge.practice.history.ShownVerdict
@import judge.platform.store.Submission
@param ContestOverview overview
@param Submission sent
!{var shown = overview.verdict(sent);}<span class="verdict ${shown.map(ShownVerdict::tone).orElse("")}">${shown.map(ShownVerdict::title).orElse("Judging")}</span>