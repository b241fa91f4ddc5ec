package judge.contest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import judge.Client;
import judge.Fixtures;
import judge.app.web.Served;
import judge.contest.store.Contests;
import judge.engine.problem.Family;
import judge.engine.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnseenContestTest {
    @TempDir
    Path home;

    @Test
    void allTeamsGetOneGameOfEachFamilyFromEasyToHardWhichStaysThroughAnEdit() {
        try (Served served = new Served(home)) {
            Room room = new Room(served, List.of("take-from-the-front"), "random", List.of("2unseen"));
            List<Contests.Task> tasks = new Contests(served.store).tasks(room.id);
            List<Problem> games = tasks.stream()
                    .map(task -> served.store.bundles().get(task.bundle()).problem())
                    .toList();
            assertThat(games)
                    .extracting(game -> Family.nameIn(game.slug()))
                    .hasSize(3)
                    .doesNotHaveDuplicates()
                    .startsWith("take-from-the-front");
            assertThat(games.subList(1, 3))
                    .extracting(game ->
                            Problem.Listing.DIFFICULTIES.indexOf(game.listing().difficulty()))
                    .isSorted();
            room.then(
                    "settings",
                    "problems",
                    List.of(
                            "take-from-the-front",
                            tasks.get(1).slug(),
                            tasks.get(2).slug()),
                    "duration",
                    "100m");
            assertThat(new Contests(served.store).tasks(room.id)).isEqualTo(tasks);

            Client red = room.client(room.enter("Red"));
            red.get("/api/problems/" + tasks.get(0).slug()).was(404, "no such problem");
            room.start();
            assertThat(red.get(room.api + "/problems/A")
                            .ok()
                            .json()
                            .get("statement")
                            .asText())
                    .isEqualTo(games.get(0).read("statement.md"));
            String reference = games.get(0).read("solutions/reference/Solution.java");
            assertThat(red.verdict(red.submit("take-from-the-front", "java", reference, "contest", room.id)))
                    .isEqualTo("AC");
            room.finish();
            assertThat(red.verdict(red.submit(tasks.get(0).slug(), "java", reference)))
                    .isEqualTo("AC");
            assertThat(red.get("/api/families").ok().json())
                    .filteredOn(one -> one.get("solvedUnseen").asInt() == 1)
                    .extracting(one -> one.get("name").asText())
                    .containsExactly("take-from-the-front");
            long sitting = red.post(room.api + "/virtual").ok().json().get("id").asLong();
            assertThat(new Contests(served.store).tasks(sitting)).isEqualTo(tasks);
            served.host.post("/api/contests", "random", List.of("9unseen")).was(400, "only 8 families");
        }
    }

    @Test
    void anyNumberOfFamiliesIsSpreadOverThemAll() {
        List<Family> all = Fixtures.CATALOG.families();
        Random random = new Random(1);
        for (int count = 1; count <= all.size(); count++) {
            assertThat(Draw.families(all, List.of(count + "unseen", "hard"), random))
                    .hasSize(count)
                    .doesNotHaveDuplicates()
                    .extracting(all::indexOf)
                    .isSorted();
        }
    }
}
