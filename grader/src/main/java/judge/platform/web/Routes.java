package judge.platform.web;

import gg.jte.html.HtmlTemplateOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Collects a server's routes. Of two that fit a request, the earlier gets it. */
public final class Routes {
    private final List<Route> all = new ArrayList<>();

    public List<Route> all() {
        return List.copyOf(all);
    }

    public void get(String path, Route.Access access, Consumer<RequestContext> handler) {
        all.add(new Route("GET", path, access, false, handler));
    }

    public void post(String path, Route.Access access, Consumer<RequestContext> handler) {
        all.add(new Route("POST", path, access, false, handler));
    }

    public void upload(String path, Route.Access access, Consumer<RequestContext> handler) {
        all.add(new Route("POST", path, access, true, handler));
    }

    public void page(String path, Route.Access access, BiConsumer<RequestContext, HtmlTemplateOutput> template) {
        get(path, access, call -> call.page(out -> template.accept(call, out)));
    }

    public void part(String path, Route.Access access, BiConsumer<RequestContext, HtmlTemplateOutput> template) {
        get(path, access, call -> call.part(out -> template.accept(call, out)));
    }

    public void getJson(String path, Route.Access access, Function<RequestContext, Object> answer) {
        get(path, access, call -> call.json(answer.apply(call)));
    }

    public void postJson(String path, Route.Access access, Function<RequestContext, Object> answer) {
        post(path, access, call -> call.json(answer.apply(call)));
    }

    /** A change that has nothing to answer. */
    public void action(String path, Route.Access access, Consumer<RequestContext> change) {
        post(path, access, change.andThen(call -> call.json(Map.of())));
    }
}
