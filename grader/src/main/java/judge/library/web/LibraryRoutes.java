package judge.library.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.platform.web.Route.Access.MEMBER;
import static judge.platform.web.Route.Access.PRACTICE;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import judge.engine.problem.Summary;
import judge.library.ProblemList;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.WebFeature;
import judge.practice.Histories;
import judge.practice.history.Progress;
import org.jspecify.annotations.Nullable;

/**
 * The list of problems, which is the first page.
 *
 * @param whilePracticeIsClosed gives the address to go to instead.
 */
public record LibraryRoutes(Histories history, Function<RequestContext, String> whilePracticeIsClosed)
        implements WebFeature {
    /** {@code closed} is left out unless it holds. */
    record Listed(
            @JsonUnwrapped Progress.Listed problem,
            @Nullable Boolean closed) {}

    @Override
    public void addTo(Routes routes) {
        routes.get("/", MEMBER, this::home);
        routes.get("/api/problems", PRACTICE, this::list);
    }

    private void list(RequestContext call) {
        Set<String> shut = call.access.shut();
        call.json(problems(call).listed().stream()
                .map(problem -> new Listed(problem, shut.contains(problem.slug()) ? true : null))
                .toList());
    }

    private void home(RequestContext call) {
        if (call.visitor.mayPractise()) {
            ProblemList list = problems(call);
            Set<String> shut = call.access.shut();
            Optional<Summary> drawn = call.query("random").isEmpty()
                    ? Optional.empty()
                    : list.drawn(list.matching().size(), new Random()).matching().stream()
                            .filter(problem -> !shut.contains(problem.slug()))
                            .findFirst();
            drawn.ifPresentOrElse(
                    problem -> call.http.redirect("/problems/"
                            + URLEncoder.encode(problem.slug(), UTF_8).replace("+", "%20")),
                    () -> call.page(out -> JteProblemsGenerated.render(
                            out, null, call.frame(), ProblemPage.of(list, call.number("page", 1)), shut)));
        } else {
            call.http.redirect(whilePracticeIsClosed.apply(call));
        }
    }

    private ProblemList problems(RequestContext call) {
        return ProblemList.of(
                call.access.catalog().summaries(),
                ProblemPage.filterIn(call),
                history.progress(call.visitor.member()),
                call.site.clock().instant());
    }
}
