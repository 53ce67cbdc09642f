/* What an edit does to routes and findings. */
#include "checks/difference.h"
#include "sketch.h"
#include "support/random-world.h"
#include "support/reference.h"

/* `keeps` has a bit per side that keeps its table of weights. */
static WgDifference *compare(const WgWorld *was, const WgWorld *is, WgModel model,
                             const WgProfile *profile, int keeps)
{
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    WgCheckOptions options = {0};
    g_autoptr(WgAnalysis) before = wg_analysis_new(&(WgRouteContext){was, model, profile, walker},
                                                   &options, keeps & 1, NULL, NULL);
    g_autoptr(WgAnalysis) after = wg_analysis_new(&(WgRouteContext){is, model, profile, walker},
                                                  &options, keeps & 2, before, NULL);
    return wg_difference_new(before, after, &(WgComparing){0}, NULL);
}

static void count_fates(const WgWorld *was, const WgWorld *is, WgModel model,
                        const WgProfile *profile, guint64 *counts)
{
    for (guint from = 0; from < is->maps->length; from++) {
        for (guint to = 0; to < is->maps->length; to++) {
            WgRouteEnds ends = {((const WgMap *)is->maps->records[from])->id,
                                ((const WgMap *)is->maps->records[to])->id};
            if (from == to || wg_world_map(was, ends.from) == NULL ||
                wg_world_map(was, ends.to) == NULL)
                continue;
            ReferenceRoute a = reference_route(was, model, profile, &ends);
            ReferenceRoute b = reference_route(is, model, profile, &ends);
            counts[WG_ROUTE_LOST] += a.reachable && !b.reachable;
            counts[WG_ROUTE_GAINED] += !a.reachable && b.reachable;
            counts[WG_ROUTE_LONGER] += a.reachable && b.reachable && b.weight > a.weight;
            counts[WG_ROUTE_SHORTER] += a.reachable && b.reachable && b.weight < a.weight;
        }
    }
}

static void test_counts_agree_with_brute_force(void)
{
    guint64 totals[WG_N_ROUTE_FATES] = {0};
    for (guint32 seed = 0; seed < 150; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(WgWorld) was = random_world(seed);
        g_autoptr(WgWorld) is = wg_record_copy(was);
        const WgProfile *profile = seed % 3 < 2 ? was->profiles->records[seed % 3] : NULL;
        for (guint i = 0; i <= seed % 4; i++)
            random_edit(is, rand);
        for (WgModel model = WG_MODEL_HOPS; model <= WG_MODEL_WALK; model++) {
            guint64 counts[WG_N_ROUTE_FATES] = {0};
            count_fates(was, is, model, profile, counts);
            for (int keeps = 0; keeps < 4; keeps++) {
                g_autoptr(WgDifference) difference = compare(was, is, model, profile, keeps);
                for (int fate = 0; fate < WG_N_ROUTE_FATES; fate++) {
                    g_assert_cmpuint(difference->n_routes[fate], ==, counts[fate]);
                    g_assert_cmpuint(difference->worst[fate]->len, ==, MIN(counts[fate], 25));
                    totals[fate] += counts[fate];
                }
            }
        }
    }
    for (int fate = 0; fate < WG_N_ROUTE_FATES; fate++)
        g_assert_cmpuint(totals[fate], >, 0);
}

/* How many of `findings` have the code of `one`, and also its maps or its portals if asked. */
static int count_like(const GPtrArray *findings, const WgFinding *one, gboolean by_maps,
                      gboolean by_portals)
{
    g_autoptr(WgJson) json = wg_finding_to_json(one);
    int count = 0;
    for (guint i = 0; i < findings->len; i++) {
        g_autoptr(WgJson) other = wg_finding_to_json(findings->pdata[i]);
        count +=
            ((const WgFinding *)findings->pdata[i])->code == one->code &&
            (!by_maps || wg_json_equal(wg_json_get(json, "maps"), wg_json_get(other, "maps"))) &&
            (!by_portals ||
             wg_json_equal(wg_json_get(json, "portals"), wg_json_get(other, "portals")));
    }
    return count;
}

/* `came` must hold those of `later` that are like none of `earlier`, and none that is unchanged. */
static void assert_came(const GPtrArray *earlier, const GPtrArray *later, const GPtrArray *came,
                        const GPtrArray *went)
{
    for (guint i = 0; i < later->len; i++) {
        const WgFinding *one = later->pdata[i];
        gboolean is_about_portals = wg_codes[one->code].is_about_portals;
        gboolean has_come = g_ptr_array_find((GPtrArray *)came, one, NULL);
        if (count_like(earlier, one, !is_about_portals, is_about_portals) == 0)
            g_assert_true(has_come);
        if (count_like(earlier, one, TRUE, TRUE) == count_like(later, one, TRUE, FALSE))
            g_assert_false(has_come);
        g_assert_cmpint(
            count_like(later, one, FALSE, FALSE) - count_like(earlier, one, FALSE, FALSE), ==,
            count_like(came, one, FALSE, FALSE) - count_like(went, one, FALSE, FALSE));
    }
}

static void test_findings_that_come_and_go(void)
{
    guint n_new = 0;
    for (guint32 round = 0; round < 4 * 60; round++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(round / 4);
        g_autoptr(WgWorld) was = random_world(round / 4);
        g_autoptr(WgWorld) is = wg_record_copy(was);
        random_edit(is, rand);
        random_edit(is, rand);
        g_test_message("seed %u", round / 4);
        g_autoptr(WgDifference) difference = compare(was, is, round % 4, NULL, 0);
        const GPtrArray *before = difference->before->findings;
        const GPtrArray *after = difference->after->findings;
        assert_came(before, after, difference->new_findings, difference->fixed_findings);
        assert_came(after, before, difference->fixed_findings, difference->new_findings);
        n_new += difference->new_findings->len;
    }
    g_assert_cmpuint(n_new, >, 100);
}

static void test_summary(void)
{
    g_autoptr(WgWorld) was = sketch("A<>B; B<>C; D");
    g_autoptr(WgWorld) is = sketch("A<>B; B>C cost=3; A<>D");
    g_autoptr(WgDifference) difference = compare(was, is, WG_MODEL_COST, NULL, 0);
    g_autofree char *summary = wg_difference_summarize(difference);
    g_assert_cmpstr(summary, ==,
                    "2 routes lost · 2 routes longer · 5 routes gained · +1 on average · "
                    "1 new problem (trap) · 1 problem gone (unreachable)");
    g_autofree char *worst = wg_difference_describe_route(
        difference, &g_array_index(difference->worst[WG_ROUTE_LOST], WgRouteChange, 0));
    g_assert_cmpstr(worst, ==, "C to B: was 1, now no route");
}

static void test_repeated_ids_pair_off_wherever_they_stand(void)
{
    g_autoptr(WgWorld) was = sketch("A; A name=Twin");
    g_autoptr(WgWorld) is = sketch("A; B; A name=Twin");
    g_autoptr(WgDifference) difference = compare(was, is, WG_MODEL_COST, NULL, 0);
    g_assert_cmpuint(difference->records->len, ==, 1);
}

static void test_moving_a_card_changes_nothing(void)
{
    g_autoptr(WgWorld) was = sketch("A>B");
    g_autoptr(WgWorld) is = wg_record_copy(was);
    wg_edit_place(is, "A", WG_POINT(5, 5), TRUE);
    g_autoptr(WgDifference) difference = compare(was, is, WG_MODEL_COST, NULL, 3);
    g_assert_true(wg_difference_is_empty(difference));
    g_assert_null(wg_difference_summarize(difference));
    g_assert_true(difference->before->weights == difference->after->weights);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/impact/counts-agree-with-brute-force", test_counts_agree_with_brute_force);
    add_test("/impact/findings-that-come-and-go", test_findings_that_come_and_go);
    add_test("/impact/summary", test_summary);
    add_test("/impact/repeated-ids", test_repeated_ids_pair_off_wherever_they_stand);
    add_test("/impact/moving-a-card", test_moving_a_card_changes_nothing);
    return g_test_run();
}
