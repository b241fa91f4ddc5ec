@import judge.contest.CreateContest
@import java.util.List
@import judge.contest.rules.Contest
@import judge.platform.network.Address
@param Contest contest
@param Address address
@param List<CreateContest.Login> slips
@template.contest.web.Standalone(title = "Logins for " + contest.name(), content = @`
  @template.contest.web.parts.Slips(contest = contest, address = address, slips = slips)
`)
