package judge.authoring.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import judge.Fixtures;
import judge.app.web.OneBrowser;
import judge.engine.files.TextFiles;
import org.junit.jupiter.api.Test;

class AuthoringBrowserIT extends OneBrowser {
    private void bound(String path, String value) {
        browser.type("[data-path='" + path + "']", value);
    }

    @Test
    void aHostWritesAClassProblemAndSolvesItWrongly() throws IOException {
        String reference =
                Files.readString(Fixtures.TESTDATA.resolve("problems/recent-cache/solutions/reference/Solution.java"));
        browser.signIn(served.host, "/");
        browser.click("#write");
        browser.type("[name=title]", "Recent Cache");
        browser.type(
                "[name=statement]",
                "Each call takes $O(1)$ time, so $n$ take $$\\sum_{i=1}^{n} 1 = n.$$ <script>alert(1)</script>");
        browser.choose(
                "#picture",
                Files.writeString(
                        home.resolve("a row.svg"),
                        "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='30'><rect width='90' height='30' fill='teal'/></svg>"));
        browser.type(
                "[name=signature]",
                "class RecentCache { RecentCache(int capacity); int get(int key); void put(int key, int value); }");
        bound("calls.maxLength", "10^3");
        browser.sees("#editor", "public RecentCache(int capacity)");
        browser.paste(reference);
        browser.click("#check");
        browser.sees("#report", "“Least number” of capacity");
        browser.waitsFor("document.querySelector('[data-path=\"key.max\"]').ariaInvalid === 'true'");
        for (String name : List.of("capacity", "key", "value")) {
            bound(name + ".min", "1");
            bound(name + ".max", "100");
        }
        browser.driver.navigate().refresh();
        browser.waitsFor(
                "document.querySelector('#preview .katex') !== null && document.querySelector('#preview img').naturalWidth === 200");
        browser.sees("#bounds", "capacity");
        browser.shoot("write-form");
        browser.click("#check");
        browser.sees("#report", "Ready to save");
        browser.shoot("write-report");
        browser.click("#save");
        browser.sees("#statement", "key is from 1 to 100");
        browser.waitsFor(
                "document.querySelectorAll('#statement .katex').length === 3 && document.querySelector('#statement img').naturalWidth === 200");
        browser.paste(reference.replace("16, 1, true", "16, 1, false"));
        browser.click("#submit");
        browser.sees("#counterexample", "put(");
        browser.shoot("write-solved");
        browser.click("#edit");
        browser.waitsFor("document.querySelector('[data-path=\"calls.maxLength\"]')?.value === '1000'");
        browser.type("[name=signature]", "int paths(int n, int[][] edges, String[] names)");
        browser.sees("#bounds", "names[·]");
        TextFiles.write(home.resolve("problems/recent-cache/statement.md"), "Changed by hand.\n");
        browser.driver.navigate().refresh();
        browser.sees("main", "changed elsewhere");
        browser.sees("#bounds", "names[·]");
        browser.resize(390, 1800);
        browser.shoot("write-phone");
        assertThat(browser.errors()).allMatch(error -> error.contains("400"));
    }

    @Test
    void aListAndADrawAreNarrowedAsTheFiltersChange() {
        browser.signIn(served.host, "/");
        browser.type("[name=search]", "stone");
        browser.click("[name=difficulty] [value=hard]");
        browser.sees("#solved", "0 of 2 that match");
        browser.shoot("filtered");
        browser.click("#draw");
        browser.sees("h1", "Stone Game I");
        browser.driver.get(served.host.url() + "/contests/new");
        browser.type("[name=search]", "divisor");
        browser.waitsFor("document.querySelectorAll('.problems .row:not([hidden])').length === 1");
        browser.type("[name=draw-any]", "1");
        browser.click("#save");
        browser.sees("#chosen", "A. Divisor Game");
    }
}
