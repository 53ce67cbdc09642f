/* A document's own fields (world/own-fields.h), with what its source's format knows of them. */
#pragma once

#include "session/document.h"
#include "world/own-fields.h"

/* The fields to show for the world's maps or portals in place of `extra`: those of the source's
 * format, and those in use. If they are too many, `extra` itself comes last. */
GPtrArray *wg_world_list_own_fields(const WgWorld *world, const WgRecordType *type);

gboolean wg_world_field_holds_words(const WgWorld *world, const WgRecordType *type,
                                    const WgField *field);

/* Why the source may not keep what the record has in this field; NULL if it will. */
const char *wg_world_find_field_misfit(const WgWorld *world, gconstpointer record,
                                       const WgField *field);

typedef struct {
    char *text;
    guint n_uses;
    guint n_targets; /* that have it */
} WgOffer;

/* A GArray of WgOffer in the order of showing: the commonest values, or words, of a field. */
GArray *wg_world_list_offers(const WgWorld *world, const WgRecordType *type,
                             const WgSelection *targets, const WgField *field);

/* Adds a word to this field of the targets, or takes it away, and leaves their other words. */
void wg_document_set_word(WgDocument *self, const WgRecordType *type, const WgSelection *targets,
                          const WgField *field, const char *word, gboolean has_it);

/* Gives the records that were added to a draft of `before` the fields that its source needs: those
 * that all its records have, unless each has a value of its own. The value is a neighbour's, or
 * else the commonest. */
void wg_edit_complete_new_records(WgWorld *draft, const WgWorld *before);
