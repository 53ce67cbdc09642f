#include "formats/athena/athena.h"

void wg_athena_npc_free(WgAthenaNpc *self)
{
    g_free(self->name);
    g_array_unref(self->targets);
    g_free(self);
}

static void free_file(gpointer data)
{
    WgAthenaFile *file = data;
    g_free(file->path);
    g_free(file->text);
    g_free(file);
}

WgAthenaServer *wg_athena_server_new(void)
{
    WgAthenaServer *self = g_new(WgAthenaServer, 1);
    *self = (WgAthenaServer){
        .files = g_ptr_array_new_with_free_func(free_file),
        .npcs = g_ptr_array_new_with_free_func((GDestroyNotify)wg_athena_npc_free),
        .dormant = g_ptr_array_new_with_free_func((GDestroyNotify)wg_athena_npc_free),
        .originals = g_hash_table_new(g_str_hash, g_str_equal),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .unlisted = wg_strings_new(),
        .switched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return self;
}

void wg_athena_server_free(gpointer data)
{
    WgAthenaServer *self = data;
    g_hash_table_unref(self->switched);
    g_ptr_array_unref(self->unlisted);
    g_hash_table_unref(self->names);
    g_hash_table_unref(self->originals);
    g_ptr_array_unref(self->dormant);
    g_ptr_array_unref(self->npcs);
    g_ptr_array_unref(self->files);
    g_free(self);
}
