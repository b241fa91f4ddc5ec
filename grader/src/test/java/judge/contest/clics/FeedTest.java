package judge.contest.clics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import judge.Fixtures;
import judge.contest.rules.Standings;
import judge.engine.files.JsonText;
import judge.engine.model.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedTest {
    private static final String FORM_2020 = """
            {"type":"contests","id":"e1","op":"create","data":{"id":"c","name":"Old","duration":"5:00:00","penalty_time":10}}

            {"type":"submissions","id":"e2","op":"create","data":{"id":"1","team_id":"t","problem_id":"p","contest_time":"0:01:00"}}
            {"type":"submissions","id":"e3","op":"create","data":{"id":"2","team_id":"t","problem_id":"p","contest_time":"0:02:59.999"}}
            {"type":"submissions","id":"e4","op":"create","data":{"id":"3","team_id":"gone","problem_id":"p","contest_time":"0:00:01"}}
            {"type":"awards","id":"e5","op":"create","data":{"id":"w"}}
            {"type":"problems","id":"e6","op":"create","data":{"id":"q","label":"B","ordinal":1}}
            {"type":"problems","id":"e7","op":"create","data":{"id":"p","label":"A","ordinal":0}}
            {"type":"groups","id":"e8","op":"create","data":{"id":"g","hidden":true}}
            {"type":"teams","id":"e9","op":"create","data":{"id":"t","name":"Old name"}}
            {"type":"teams","id":"e10","op":"update","data":{"id":"t","name":"Plain","display_name":"Shown"}}
            {"type":"teams","id":"e11","op":"create","data":{"id":"jury","name":"Jury","group_ids":["g"]}}
            {"type":"teams","id":"e12","op":"create","data":{"id":"gone","name":"Gone"}}
            {"type":"teams","id":"e13","op":"delete","data":{"id":"gone"}}
            {"type":"judgements","id":"e14","op":"create","data":{"id":"j1","submission_id":"1","judgement_type_id":null}}
            {"type":"judgements","id":"e15","op":"create","data":{"id":"j2","submission_id":"1","judgement_type_id":"WA"}}
            {"type":"judgements","id":"e16","op":"update","data":{"id":"j1","submission_id":"1","judgement_type_id":"AC"}}
            {"type":"judgements","id":"e17","op":"create","data":{"id":"j3","submission_id":"2","judgement_type_id":"AC"}}
            {"type":"judgements","id":"e18","op":"create","data":{"id":"j4","submission_id":"2","judgement_type_id":"WA","valid":false}}
            """;
    private static final String FORM_2023 = """
            {"type":"contest","id":"c","data":{"name":"New","start_time":"2024-04-18T11:00:00+02","duration":"105:00:00.000","penalty_time":"0:10:00"}}
            {"type":"judgement-types","id":"CE","data":{"id":"CE","penalty":true,"solved":false}}
            {"type":"problems","data":[{"id":"q","label":"B","ordinal":1},{"id":"p","label":"A","ordinal":0}]}
            {"type":"teams","id":"early","data":{"id":"early","name":"Replaced"}}
            {"type":"teams","id":null,"data":[{"id":"t","name":"Shown"},{"id":"h","name":"H","hidden":true},{"id":"gone"}]}
            {"type":"teams","id":"gone","data":null,"token":"x"}
            {"type":"submissions","id":"0","data":{"id":"0","team_id":"t","problem_id":"p","contest_time":"-0:00:30"}}
            {"type":"submissions","id":"1","data":{"id":"1","team_id":"t","problem_id":"p","contest_time":"0:01:00"}}
            {"type":"submissions","id":"2","data":{"id":"2","team_id":"t","problem_id":"p","contest_time":"0:02:00"}}
            {"type":"judgements","id":"a","data":{"id":"a","submission_id":"0","judgement_type_id":"AC"}}
            {"type":"judgements","id":"b","data":{"id":"b","submission_id":"1","judgement_type_id":"CE"}}
            {"type":"judgements","id":"c","data":{"id":"c","submission_id":"2","judgement_type_id":"AC"}}
            {"type":"judgements","id":"d","data":{"id":"d","submission_id":"2","judgement_type_id":"WA","current":false}}
            {"type":"judgements","id":"e","data":{"id":"e","submission_id":"2","judgement_type_id":"WA"}}
            {"type":"judgements","id":"e","data":null}
            """;

    @TempDir
    Path folder;

    private EventFeed read(String text, Charset charset) throws IOException {
        return EventFeed.read(Files.write(folder.resolve("feed"), text.getBytes(charset)));
    }

    @Test
    void bothFormsAreReadHoweverTheyWereSaved() throws IOException {
        for (String text : List.of(FORM_2020, FORM_2023, "\uFEFF" + FORM_2023.replace("\n", "\r\n"))) {
            for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
                Standings standings = Standings.of(read(text, charset).log());
                assertThat(standings.rows()).singleElement().satisfies(line -> {
                    assertThat(line.team().name()).isEqualTo("Shown");
                    assertThat(standings.time(line)).isEqualTo("12");
                    assertThat(line.cells()).extracting(standings::brief).containsExactly("+1 (2)", "");
                });
            }
        }
        assertThat(read(FORM_2023, UTF_8).startsAt())
                .hasValue(Instant.parse("2024-04-18T09:00:00Z").toEpochMilli());
    }

    @Test
    void aDamagedFeedIsRefusedWithItsLine() {
        assertThatThrownBy(() -> read(FORM_2023 + "{\"type\":", UTF_8))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("line 16");
        assertThatThrownBy(() -> read(FORM_2023.replace("0:01:00", "soon"), UTF_8))
                .hasMessageContainingAll("line 8", "contest_time");
        assertThatThrownBy(() ->
                        read(FORM_2023.replace("\"judgement_type_id\":\"AC\"", "\"judgement_type_id\":\"ok\""), UTF_8))
                .hasMessageContainingAll("'ok'", "judgement-types");
        assertThatThrownBy(() -> read("", UTF_8)).hasMessageContaining("no contest event");
    }

    /** The 9th CCPC at Guilin, which is kept outside the project. JUDGE_REPLAY_DATA names its folder. */
    @Test
    void aRealContestsOfficialBoardIsReproduced() throws IOException {
        Path data = Path.of(System.getenv().getOrDefault("JUDGE_REPLAY_DATA", ""));
        Fixtures.require(
                Files.exists(data.resolve("event-feed.ndjson")),
                "JUDGE_REPLAY_DATA does not name the Guilin contest's folder");
        EventFeed feed = EventFeed.read(data.resolve("event-feed.ndjson"));
        var json = new ObjectMapper();
        Map<String, String> ours = entries(json.readTree(JsonText.of(feed.scoreboard(Standings.of(feed.log())))), feed);
        assertThat(ours)
                .hasSize(269 + 3497)
                .isEqualTo(entries(json.readTree(data.resolve("scoreboard.json").toFile()), feed));
    }

    /** The official board leaves out untouched cells, and fields that are 0 or false. */
    private static Map<String, String> entries(JsonNode board, EventFeed feed) {
        var entries = new TreeMap<String, String>();
        for (JsonNode row : board.get("rows")) {
            String team = row.get("team_id").asText();
            entries.put(team, row.get("rank") + " " + row.at("/score/num_solved") + " " + row.at("/score/total_time"));
            feed.log().columns().forEach(column -> entries.put(team + "/" + column.id(), "0 0 false 0 false"));
            for (JsonNode cell : row.get("problems")) {
                entries.put(
                        team + "/" + cell.get("problem_id").asText(),
                        cell.get("num_judged") + " " + cell.path("num_pending").asInt() + " " + cell.get("solved") + " "
                                + cell.path("time").asInt() + " "
                                + cell.path("first_to_solve").asBoolean());
            }
        }
        return entries;
    }

    @Test
    void aFeedOf2026HasItsMainGroupAloneAndMayTellOnlySimplifiedVerdicts() throws IOException {
        Standings standings = Standings.of(read("""
                {"type":"contest","data":{"name":"N","duration":"5:00:00","main_scoreboard_group_id":"official"}}
                {"type":"problems","data":[{"id":"p","label":"A"}]}
                {"type":"teams","data":[{"id":"j","name":"Jury","group_ids":["jury"]},{"id":"t","name":"Team","group_ids":["x","official"]}]}
                {"type":"submissions","data":[{"id":"1","team_id":"j","problem_id":"p","contest_time":"0:01:00"},{"id":"2","team_id":"t","problem_id":"p","contest_time":"0:09:00"}]}
                {"type":"judgements","data":[{"id":"a","submission_id":"1","judgement_type_id":"AC"},{"id":"b","submission_id":"2","simplified_judgement_type_id":"AC"}]}
                """, UTF_8).log());
        assertThat(standings.text().rows()).containsExactly(List.of("1", "Team", "1", "9", "+ (9)"));
    }
}
