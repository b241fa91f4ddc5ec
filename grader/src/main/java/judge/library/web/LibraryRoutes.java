package judge.library.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static judge.platform.web.Route.Access.MEMBER;
import static judge.platform.web.Route.Access.PRACTICE;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import judge.engine.problem.Catalog;
import judge.engine.problem.Family;
import judge.engine.problem.Summary;
import judge.library.ProblemList;
import judge.library.unseen.TechniqueProgress;
import judge.library.unseen.TryUnseen;
import judge.platform.web.RequestContext;
import judge.platform.web.Routes;
import judge.platform.web.Throttle;
import judge.platform.web.WebFeature;
import judge.practice.Histories;
import judge.practice.history.Progress;
import org.jspecify.annotations.Nullable;

/**
 * The list of problems, which is the first page.
 *
 * @param whilePracticeIsClosed gives the address to go to instead.
 */
public record LibraryRoutes(Histories history, Function<RequestContext, String> whilePracticeIsClosed, Throttle draws)
        implements WebFeature {
    public LibraryRoutes(Histories history, Function<RequestContext, String> whilePracticeIsClosed) {
        this(
                history,
                whilePracticeIsClosed,
                new Throttle(
                        20, Duration.ofSeconds(15), "That is a lot of new games. Wait a little, or try one of them."));
    }

    /** {@code next} is its page. */
    record Drawn(String slug, String next) {}

    /** {@code closed} is left out unless it holds. */
    record Listed(
            @JsonUnwrapped Progress.Listed problem,
            @Nullable Boolean closed) {}

    @Override
    public void addTo(Routes routes) {
        routes.get("/", MEMBER, this::home);
        routes.get("/api/problems", PRACTICE, this::list);
        routes.getJson("/api/families", PRACTICE, this::techniques);
        routes.postJson("/api/families/{family}/draws", PRACTICE, this::draw);
    }

    private void list(RequestContext call) {
        Set<String> shut = call.access.shut();
        call.json(problems(call).listed().stream()
                .map(problem -> new Listed(problem, shut.contains(problem.slug()) ? true : null))
                .toList());
    }

    private List<TechniqueProgress> techniques(RequestContext call) {
        Catalog catalog = call.access.catalog();
        return TechniqueProgress.of(catalog.families(), catalog.summaries(), history.progress(call.visitor.member()));
    }

    private Drawn draw(RequestContext call) {
        TryUnseen unseen = new TryUnseen(call.site.judge(), call.access.catalog());
        Family family = unseen.family(call.http.pathParam("family"));
        if (!call.visitor.isOwner()) {
            draws.take(call.visitor.member().id());
        }
        String slug =
                unseen.next(family, history.progress(call.visitor.member()), call.query("after"), call.access.shut());
        return new Drawn(slug, "/problems/" + URLEncoder.encode(slug, UTF_8).replace("+", "%20"));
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
                            out,
                            null,
                            call.frame(),
                            ProblemPage.of(list, call.number("page", 1)),
                            shut,
                            TechniqueProgress.of(call.access.catalog().families(), list.all(), list.progress()))));
        } else {
            call.http.redirect(whilePracticeIsClosed.apply(call));
        }
    }

    private ProblemList problems(RequestContext call) {
        Progress progress = history.progress(call.visitor.member());
        // The games that others have drawn would crowd the list.
        List<Summary> listed = call.access.catalog().summaries().stream()
                .filter(problem -> !problem.listing().isDrawn()
                        || call.visitor.isOwner()
                        || progress.of(problem.slug()) != Progress.Status.NEW)
                .toList();
        return ProblemList.of(
                listed, ProblemPage.filterIn(call), progress, call.site.clock().instant());
    }
}
