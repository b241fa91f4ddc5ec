package judge.contest.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.stream.IntStream;
import judge.contest.store.ContestEntries;

/** One page of the host's list of submissions, as they have narrowed it. */
public record SubmissionList(ContestOverview overview, ContestEntries.Filter filter, ContestEntries.Page page) {
    public String query(int pageNumber) {
        return "?team=" + filter.team() + "&problem=" + URLEncoder.encode(filter.slug(), UTF_8) + "&verdict="
                + filter.verdict() + "&language=" + filter.language() + "&page=" + pageNumber;
    }

    /** The first, the last, and those near this one. */
    public List<Integer> pageNumbers() {
        return IntStream.rangeClosed(1, page.last())
                .filter(number -> number == 1 || number == page.last() || Math.abs(number - page.number()) <= 2)
                .boxed()
                .toList();
    }
}
