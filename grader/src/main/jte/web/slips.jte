@param judge.contest.Contest contest
@param judge.web.Address address
@param java.util.List<judge.web.Exports.Slip> slips
@template.web.standalone(title = "Logins for " + contest.name(), content = @`
  @template.web.parts.slips(contest = contest, address = address, slips = slips)
`)
