@param judge.contest.Contest contest
@param String url
@param java.util.List<judge.web.Exports.Slip> slips
@template.web.standalone(title = "Logins for " + contest.name(), content = @`
  @template.web.parts.slips(contest = contest, url = url, slips = slips)
`)
