--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: corpora; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.corpora (
    id text NOT NULL,
    name text NOT NULL,
    format text NOT NULL,
    l1 text,
    state text NOT NULL,
    digest text,
    statistics json NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries (
    id bigint NOT NULL,
    corpus_id text NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    target text,
    comment text,
    l1 text,
    feedback_id text
);


--
-- Name: entries_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: entries_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.entries_id_seq OWNED BY public.entries.id;


--
-- Name: feedback; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feedback (
    id text NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    text text NOT NULL,
    corrected text NOT NULL,
    edit json,
    l1 text,
    comment text,
    model text,
    key_id text,
    reviewed_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    id text NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    parameters json NOT NULL,
    stage text,
    progress double precision NOT NULL,
    result json,
    error text,
    cancel_requested boolean NOT NULL,
    attempts integer NOT NULL,
    lease text,
    lease_expires_at timestamp with time zone,
    ending text,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.keys (
    id text NOT NULL,
    name text NOT NULL,
    prefix text NOT NULL,
    digest text NOT NULL,
    admin boolean NOT NULL,
    rate_limit integer,
    revoked_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: models; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.models (
    id text NOT NULL,
    origin text NOT NULL,
    l1 text,
    active boolean NOT NULL,
    activated_at timestamp with time zone,
    tokenisation text NOT NULL,
    size_bytes bigint NOT NULL,
    parent_id text,
    digest text,
    gate json,
    corpora json NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: entries id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries ALTER COLUMN id SET DEFAULT nextval('public.entries_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0001
\.


--
-- Data for Name: corpora; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.corpora (id, name, format, l1, state, digest, statistics, created_at) FROM stdin;
4a2ac3c341d4	作文.tsv	tsv	\N	ready	e81b8cbe3a29ce557eddc2ab9dcde8e614839b4a1cc90fc4b663b1c0510762bd	{"pairs": 12, "sentences": 12, "correct_sentences": 0, "corrections_per_sentence": {"1": 12}, "mean_corrections": 1.0, "first_languages": {}, "dropped": {}, "bad_row_count": 0, "bad_rows": [], "inserted_characters": {"0": 0, "1": 0, "2": 0, "3": 0, "4": 12, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10+": 0}, "deleted_characters": {"0": 0, "1": 0, "2": 0, "3": 12, "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10+": 0}}	2026-12-31 15:00:40.76142+09
a3053f6284a7	native.txt	text	\N	ready	e39841b69740cdaf2619db3660f994770b37c1984d0cb0d6c019d3c81b32211c	{"pairs": 0, "sentences": 0, "correct_sentences": 200, "corrections_per_sentence": {}, "mean_corrections": 0.0, "first_languages": {}, "dropped": {}, "bad_row_count": 0, "bad_rows": [], "inserted_characters": {"0": 0, "1": 0, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10+": 0}, "deleted_characters": {"0": 0, "1": 0, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10+": 0}}	2026-12-31 15:00:42.500242+09
51516d4ae63a	particles.tsv	tsv	ko	ready	275361d7c9820be41654fa764739961fb16aa583fda0d454374778f2da12dc44	{"pairs": 40, "sentences": 40, "correct_sentences": 0, "corrections_per_sentence": {"1": 40}, "mean_corrections": 1.0, "first_languages": {"ko": 40}, "dropped": {}, "bad_row_count": 0, "bad_rows": [], "inserted_characters": {"0": 0, "1": 40, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10+": 0}, "deleted_characters": {"0": 0, "1": 40, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10+": 0}}	2026-12-31 15:00:44.087677+09
696fc9cb1ee6	Approved feedback	feedback	\N	ready	\N	{"pairs": 0, "sentences": 0, "correct_sentences": 0, "corrections_per_sentence": {}, "mean_corrections": 0.0, "first_languages": {}, "dropped": {}, "bad_row_count": 0, "bad_rows": [], "inserted_characters": {"0": 0, "1": 0, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10+": 0}, "deleted_characters": {"0": 0, "1": 0, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0, "7": 0, "8": 0, "9": 0, "10+": 0}}	2026-12-31 15:00:45.450098+09
\.


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entries (id, corpus_id, kind, source, target, comment, l1, feedback_id) FROM stdin;
1	4a2ac3c341d4	pair	私は昨日電算箱を買いました。	私は昨日パソコンを買いました。	外来語を使います	\N	\N
2	4a2ac3c341d4	pair	兄は今朝電算箱を使いました。	兄は今朝パソコンを使いました。	外来語を使います	\N	\N
3	4a2ac3c341d4	pair	姉は先週電算箱を借りました。	姉は先週パソコンを借りました。	外来語を使います	\N	\N
4	4a2ac3c341d4	pair	弟は去年電算箱を直しました。	弟は去年パソコンを直しました。	外来語を使います	\N	\N
5	4a2ac3c341d4	pair	妹は先月電算箱を売りました。	妹は先月パソコンを売りました。	外来語を使います	\N	\N
6	4a2ac3c341d4	pair	父は昨日電算箱を使いました。	父は昨日パソコンを使いました。	外来語を使います	\N	\N
7	4a2ac3c341d4	pair	母は今朝電算箱を借りました。	母は今朝パソコンを借りました。	外来語を使います	\N	\N
8	4a2ac3c341d4	pair	先生は先週電算箱を直しました。	先生は先週パソコンを直しました。	外来語を使います	\N	\N
9	4a2ac3c341d4	pair	友達は去年電算箱を売りました。	友達は去年パソコンを売りました。	外来語を使います	\N	\N
10	4a2ac3c341d4	pair	学生は先月電算箱を買いました。	学生は先月パソコンを買いました。	外来語を使います	\N	\N
11	4a2ac3c341d4	pair	私は今朝電算箱を借りました。	私は今朝パソコンを借りました。	外来語を使います	\N	\N
12	4a2ac3c341d4	pair	兄は先週電算箱を直しました。	兄は先週パソコンを直しました。	外来語を使います	\N	\N
13	a3053f6284a7	native	私は本を買いました。	\N	\N	\N	\N
14	a3053f6284a7	native	私は本を使いました。	\N	\N	\N	\N
15	a3053f6284a7	native	私は本を借りました。	\N	\N	\N	\N
16	a3053f6284a7	native	私は本を直しました。	\N	\N	\N	\N
17	a3053f6284a7	native	私は本を売りました。	\N	\N	\N	\N
18	a3053f6284a7	native	私は机を買いました。	\N	\N	\N	\N
19	a3053f6284a7	native	私は机を使いました。	\N	\N	\N	\N
20	a3053f6284a7	native	私は机を借りました。	\N	\N	\N	\N
21	a3053f6284a7	native	私は机を直しました。	\N	\N	\N	\N
22	a3053f6284a7	native	私は机を売りました。	\N	\N	\N	\N
23	a3053f6284a7	native	私はパソコンを買いました。	\N	\N	\N	\N
24	a3053f6284a7	native	私はパソコンを使いました。	\N	\N	\N	\N
25	a3053f6284a7	native	私はパソコンを借りました。	\N	\N	\N	\N
26	a3053f6284a7	native	私はパソコンを直しました。	\N	\N	\N	\N
27	a3053f6284a7	native	私はパソコンを売りました。	\N	\N	\N	\N
28	a3053f6284a7	native	私は自転車を買いました。	\N	\N	\N	\N
29	a3053f6284a7	native	私は自転車を使いました。	\N	\N	\N	\N
30	a3053f6284a7	native	私は自転車を借りました。	\N	\N	\N	\N
31	a3053f6284a7	native	私は自転車を直しました。	\N	\N	\N	\N
32	a3053f6284a7	native	私は自転車を売りました。	\N	\N	\N	\N
33	a3053f6284a7	native	兄は本を買いました。	\N	\N	\N	\N
34	a3053f6284a7	native	兄は本を使いました。	\N	\N	\N	\N
35	a3053f6284a7	native	兄は本を借りました。	\N	\N	\N	\N
36	a3053f6284a7	native	兄は本を直しました。	\N	\N	\N	\N
37	a3053f6284a7	native	兄は本を売りました。	\N	\N	\N	\N
38	a3053f6284a7	native	兄は机を買いました。	\N	\N	\N	\N
39	a3053f6284a7	native	兄は机を使いました。	\N	\N	\N	\N
40	a3053f6284a7	native	兄は机を借りました。	\N	\N	\N	\N
41	a3053f6284a7	native	兄は机を直しました。	\N	\N	\N	\N
42	a3053f6284a7	native	兄は机を売りました。	\N	\N	\N	\N
43	a3053f6284a7	native	兄はパソコンを買いました。	\N	\N	\N	\N
44	a3053f6284a7	native	兄はパソコンを使いました。	\N	\N	\N	\N
45	a3053f6284a7	native	兄はパソコンを借りました。	\N	\N	\N	\N
46	a3053f6284a7	native	兄はパソコンを直しました。	\N	\N	\N	\N
47	a3053f6284a7	native	兄はパソコンを売りました。	\N	\N	\N	\N
48	a3053f6284a7	native	兄は自転車を買いました。	\N	\N	\N	\N
49	a3053f6284a7	native	兄は自転車を使いました。	\N	\N	\N	\N
50	a3053f6284a7	native	兄は自転車を借りました。	\N	\N	\N	\N
51	a3053f6284a7	native	兄は自転車を直しました。	\N	\N	\N	\N
52	a3053f6284a7	native	兄は自転車を売りました。	\N	\N	\N	\N
53	a3053f6284a7	native	姉は本を買いました。	\N	\N	\N	\N
54	a3053f6284a7	native	姉は本を使いました。	\N	\N	\N	\N
55	a3053f6284a7	native	姉は本を借りました。	\N	\N	\N	\N
56	a3053f6284a7	native	姉は本を直しました。	\N	\N	\N	\N
57	a3053f6284a7	native	姉は本を売りました。	\N	\N	\N	\N
58	a3053f6284a7	native	姉は机を買いました。	\N	\N	\N	\N
59	a3053f6284a7	native	姉は机を使いました。	\N	\N	\N	\N
60	a3053f6284a7	native	姉は机を借りました。	\N	\N	\N	\N
61	a3053f6284a7	native	姉は机を直しました。	\N	\N	\N	\N
62	a3053f6284a7	native	姉は机を売りました。	\N	\N	\N	\N
63	a3053f6284a7	native	姉はパソコンを買いました。	\N	\N	\N	\N
64	a3053f6284a7	native	姉はパソコンを使いました。	\N	\N	\N	\N
65	a3053f6284a7	native	姉はパソコンを借りました。	\N	\N	\N	\N
66	a3053f6284a7	native	姉はパソコンを直しました。	\N	\N	\N	\N
67	a3053f6284a7	native	姉はパソコンを売りました。	\N	\N	\N	\N
68	a3053f6284a7	native	姉は自転車を買いました。	\N	\N	\N	\N
69	a3053f6284a7	native	姉は自転車を使いました。	\N	\N	\N	\N
70	a3053f6284a7	native	姉は自転車を借りました。	\N	\N	\N	\N
71	a3053f6284a7	native	姉は自転車を直しました。	\N	\N	\N	\N
72	a3053f6284a7	native	姉は自転車を売りました。	\N	\N	\N	\N
73	a3053f6284a7	native	弟は本を買いました。	\N	\N	\N	\N
74	a3053f6284a7	native	弟は本を使いました。	\N	\N	\N	\N
75	a3053f6284a7	native	弟は本を借りました。	\N	\N	\N	\N
76	a3053f6284a7	native	弟は本を直しました。	\N	\N	\N	\N
77	a3053f6284a7	native	弟は本を売りました。	\N	\N	\N	\N
78	a3053f6284a7	native	弟は机を買いました。	\N	\N	\N	\N
79	a3053f6284a7	native	弟は机を使いました。	\N	\N	\N	\N
80	a3053f6284a7	native	弟は机を借りました。	\N	\N	\N	\N
81	a3053f6284a7	native	弟は机を直しました。	\N	\N	\N	\N
82	a3053f6284a7	native	弟は机を売りました。	\N	\N	\N	\N
83	a3053f6284a7	native	弟はパソコンを買いました。	\N	\N	\N	\N
84	a3053f6284a7	native	弟はパソコンを使いました。	\N	\N	\N	\N
85	a3053f6284a7	native	弟はパソコンを借りました。	\N	\N	\N	\N
86	a3053f6284a7	native	弟はパソコンを直しました。	\N	\N	\N	\N
87	a3053f6284a7	native	弟はパソコンを売りました。	\N	\N	\N	\N
88	a3053f6284a7	native	弟は自転車を買いました。	\N	\N	\N	\N
89	a3053f6284a7	native	弟は自転車を使いました。	\N	\N	\N	\N
90	a3053f6284a7	native	弟は自転車を借りました。	\N	\N	\N	\N
91	a3053f6284a7	native	弟は自転車を直しました。	\N	\N	\N	\N
92	a3053f6284a7	native	弟は自転車を売りました。	\N	\N	\N	\N
93	a3053f6284a7	native	妹は本を買いました。	\N	\N	\N	\N
94	a3053f6284a7	native	妹は本を使いました。	\N	\N	\N	\N
95	a3053f6284a7	native	妹は本を借りました。	\N	\N	\N	\N
96	a3053f6284a7	native	妹は本を直しました。	\N	\N	\N	\N
97	a3053f6284a7	native	妹は本を売りました。	\N	\N	\N	\N
98	a3053f6284a7	native	妹は机を買いました。	\N	\N	\N	\N
99	a3053f6284a7	native	妹は机を使いました。	\N	\N	\N	\N
100	a3053f6284a7	native	妹は机を借りました。	\N	\N	\N	\N
101	a3053f6284a7	native	妹は机を直しました。	\N	\N	\N	\N
102	a3053f6284a7	native	妹は机を売りました。	\N	\N	\N	\N
103	a3053f6284a7	native	妹はパソコンを買いました。	\N	\N	\N	\N
104	a3053f6284a7	native	妹はパソコンを使いました。	\N	\N	\N	\N
105	a3053f6284a7	native	妹はパソコンを借りました。	\N	\N	\N	\N
106	a3053f6284a7	native	妹はパソコンを直しました。	\N	\N	\N	\N
107	a3053f6284a7	native	妹はパソコンを売りました。	\N	\N	\N	\N
108	a3053f6284a7	native	妹は自転車を買いました。	\N	\N	\N	\N
109	a3053f6284a7	native	妹は自転車を使いました。	\N	\N	\N	\N
110	a3053f6284a7	native	妹は自転車を借りました。	\N	\N	\N	\N
111	a3053f6284a7	native	妹は自転車を直しました。	\N	\N	\N	\N
112	a3053f6284a7	native	妹は自転車を売りました。	\N	\N	\N	\N
113	a3053f6284a7	native	父は本を買いました。	\N	\N	\N	\N
114	a3053f6284a7	native	父は本を使いました。	\N	\N	\N	\N
115	a3053f6284a7	native	父は本を借りました。	\N	\N	\N	\N
116	a3053f6284a7	native	父は本を直しました。	\N	\N	\N	\N
117	a3053f6284a7	native	父は本を売りました。	\N	\N	\N	\N
118	a3053f6284a7	native	父は机を買いました。	\N	\N	\N	\N
119	a3053f6284a7	native	父は机を使いました。	\N	\N	\N	\N
120	a3053f6284a7	native	父は机を借りました。	\N	\N	\N	\N
121	a3053f6284a7	native	父は机を直しました。	\N	\N	\N	\N
122	a3053f6284a7	native	父は机を売りました。	\N	\N	\N	\N
123	a3053f6284a7	native	父はパソコンを買いました。	\N	\N	\N	\N
124	a3053f6284a7	native	父はパソコンを使いました。	\N	\N	\N	\N
125	a3053f6284a7	native	父はパソコンを借りました。	\N	\N	\N	\N
126	a3053f6284a7	native	父はパソコンを直しました。	\N	\N	\N	\N
127	a3053f6284a7	native	父はパソコンを売りました。	\N	\N	\N	\N
128	a3053f6284a7	native	父は自転車を買いました。	\N	\N	\N	\N
129	a3053f6284a7	native	父は自転車を使いました。	\N	\N	\N	\N
130	a3053f6284a7	native	父は自転車を借りました。	\N	\N	\N	\N
131	a3053f6284a7	native	父は自転車を直しました。	\N	\N	\N	\N
132	a3053f6284a7	native	父は自転車を売りました。	\N	\N	\N	\N
133	a3053f6284a7	native	母は本を買いました。	\N	\N	\N	\N
134	a3053f6284a7	native	母は本を使いました。	\N	\N	\N	\N
135	a3053f6284a7	native	母は本を借りました。	\N	\N	\N	\N
136	a3053f6284a7	native	母は本を直しました。	\N	\N	\N	\N
137	a3053f6284a7	native	母は本を売りました。	\N	\N	\N	\N
138	a3053f6284a7	native	母は机を買いました。	\N	\N	\N	\N
139	a3053f6284a7	native	母は机を使いました。	\N	\N	\N	\N
140	a3053f6284a7	native	母は机を借りました。	\N	\N	\N	\N
141	a3053f6284a7	native	母は机を直しました。	\N	\N	\N	\N
142	a3053f6284a7	native	母は机を売りました。	\N	\N	\N	\N
143	a3053f6284a7	native	母はパソコンを買いました。	\N	\N	\N	\N
144	a3053f6284a7	native	母はパソコンを使いました。	\N	\N	\N	\N
145	a3053f6284a7	native	母はパソコンを借りました。	\N	\N	\N	\N
146	a3053f6284a7	native	母はパソコンを直しました。	\N	\N	\N	\N
147	a3053f6284a7	native	母はパソコンを売りました。	\N	\N	\N	\N
148	a3053f6284a7	native	母は自転車を買いました。	\N	\N	\N	\N
149	a3053f6284a7	native	母は自転車を使いました。	\N	\N	\N	\N
150	a3053f6284a7	native	母は自転車を借りました。	\N	\N	\N	\N
151	a3053f6284a7	native	母は自転車を直しました。	\N	\N	\N	\N
152	a3053f6284a7	native	母は自転車を売りました。	\N	\N	\N	\N
153	a3053f6284a7	native	先生は本を買いました。	\N	\N	\N	\N
154	a3053f6284a7	native	先生は本を使いました。	\N	\N	\N	\N
155	a3053f6284a7	native	先生は本を借りました。	\N	\N	\N	\N
156	a3053f6284a7	native	先生は本を直しました。	\N	\N	\N	\N
157	a3053f6284a7	native	先生は本を売りました。	\N	\N	\N	\N
158	a3053f6284a7	native	先生は机を買いました。	\N	\N	\N	\N
159	a3053f6284a7	native	先生は机を使いました。	\N	\N	\N	\N
160	a3053f6284a7	native	先生は机を借りました。	\N	\N	\N	\N
161	a3053f6284a7	native	先生は机を直しました。	\N	\N	\N	\N
162	a3053f6284a7	native	先生は机を売りました。	\N	\N	\N	\N
163	a3053f6284a7	native	先生はパソコンを買いました。	\N	\N	\N	\N
164	a3053f6284a7	native	先生はパソコンを使いました。	\N	\N	\N	\N
165	a3053f6284a7	native	先生はパソコンを借りました。	\N	\N	\N	\N
166	a3053f6284a7	native	先生はパソコンを直しました。	\N	\N	\N	\N
167	a3053f6284a7	native	先生はパソコンを売りました。	\N	\N	\N	\N
168	a3053f6284a7	native	先生は自転車を買いました。	\N	\N	\N	\N
169	a3053f6284a7	native	先生は自転車を使いました。	\N	\N	\N	\N
170	a3053f6284a7	native	先生は自転車を借りました。	\N	\N	\N	\N
171	a3053f6284a7	native	先生は自転車を直しました。	\N	\N	\N	\N
172	a3053f6284a7	native	先生は自転車を売りました。	\N	\N	\N	\N
173	a3053f6284a7	native	友達は本を買いました。	\N	\N	\N	\N
174	a3053f6284a7	native	友達は本を使いました。	\N	\N	\N	\N
175	a3053f6284a7	native	友達は本を借りました。	\N	\N	\N	\N
176	a3053f6284a7	native	友達は本を直しました。	\N	\N	\N	\N
177	a3053f6284a7	native	友達は本を売りました。	\N	\N	\N	\N
178	a3053f6284a7	native	友達は机を買いました。	\N	\N	\N	\N
179	a3053f6284a7	native	友達は机を使いました。	\N	\N	\N	\N
180	a3053f6284a7	native	友達は机を借りました。	\N	\N	\N	\N
181	a3053f6284a7	native	友達は机を直しました。	\N	\N	\N	\N
182	a3053f6284a7	native	友達は机を売りました。	\N	\N	\N	\N
183	a3053f6284a7	native	友達はパソコンを買いました。	\N	\N	\N	\N
184	a3053f6284a7	native	友達はパソコンを使いました。	\N	\N	\N	\N
185	a3053f6284a7	native	友達はパソコンを借りました。	\N	\N	\N	\N
186	a3053f6284a7	native	友達はパソコンを直しました。	\N	\N	\N	\N
187	a3053f6284a7	native	友達はパソコンを売りました。	\N	\N	\N	\N
188	a3053f6284a7	native	友達は自転車を買いました。	\N	\N	\N	\N
189	a3053f6284a7	native	友達は自転車を使いました。	\N	\N	\N	\N
190	a3053f6284a7	native	友達は自転車を借りました。	\N	\N	\N	\N
191	a3053f6284a7	native	友達は自転車を直しました。	\N	\N	\N	\N
192	a3053f6284a7	native	友達は自転車を売りました。	\N	\N	\N	\N
193	a3053f6284a7	native	学生は本を買いました。	\N	\N	\N	\N
194	a3053f6284a7	native	学生は本を使いました。	\N	\N	\N	\N
195	a3053f6284a7	native	学生は本を借りました。	\N	\N	\N	\N
196	a3053f6284a7	native	学生は本を直しました。	\N	\N	\N	\N
197	a3053f6284a7	native	学生は本を売りました。	\N	\N	\N	\N
198	a3053f6284a7	native	学生は机を買いました。	\N	\N	\N	\N
199	a3053f6284a7	native	学生は机を使いました。	\N	\N	\N	\N
200	a3053f6284a7	native	学生は机を借りました。	\N	\N	\N	\N
201	a3053f6284a7	native	学生は机を直しました。	\N	\N	\N	\N
202	a3053f6284a7	native	学生は机を売りました。	\N	\N	\N	\N
203	a3053f6284a7	native	学生はパソコンを買いました。	\N	\N	\N	\N
204	a3053f6284a7	native	学生はパソコンを使いました。	\N	\N	\N	\N
205	a3053f6284a7	native	学生はパソコンを借りました。	\N	\N	\N	\N
206	a3053f6284a7	native	学生はパソコンを直しました。	\N	\N	\N	\N
207	a3053f6284a7	native	学生はパソコンを売りました。	\N	\N	\N	\N
208	a3053f6284a7	native	学生は自転車を買いました。	\N	\N	\N	\N
209	a3053f6284a7	native	学生は自転車を使いました。	\N	\N	\N	\N
210	a3053f6284a7	native	学生は自転車を借りました。	\N	\N	\N	\N
211	a3053f6284a7	native	学生は自転車を直しました。	\N	\N	\N	\N
212	a3053f6284a7	native	学生は自転車を売りました。	\N	\N	\N	\N
213	51516d4ae63a	pair	私は昨日学校を行きました。	私は昨日学校に行きました。	\N	ko	\N
214	51516d4ae63a	pair	私は昨日駅を行きました。	私は昨日駅に行きました。	\N	ko	\N
215	51516d4ae63a	pair	私は昨日病院を行きました。	私は昨日病院に行きました。	\N	ko	\N
216	51516d4ae63a	pair	私は昨日公園を行きました。	私は昨日公園に行きました。	\N	ko	\N
217	51516d4ae63a	pair	私は昨日会社を行きました。	私は昨日会社に行きました。	\N	ko	\N
218	51516d4ae63a	pair	私は今朝学校を行きました。	私は今朝学校に行きました。	\N	ko	\N
219	51516d4ae63a	pair	私は今朝駅を行きました。	私は今朝駅に行きました。	\N	ko	\N
220	51516d4ae63a	pair	私は今朝病院を行きました。	私は今朝病院に行きました。	\N	ko	\N
221	51516d4ae63a	pair	私は今朝公園を行きました。	私は今朝公園に行きました。	\N	ko	\N
222	51516d4ae63a	pair	私は今朝会社を行きました。	私は今朝会社に行きました。	\N	ko	\N
223	51516d4ae63a	pair	私は先週学校を行きました。	私は先週学校に行きました。	\N	ko	\N
224	51516d4ae63a	pair	私は先週駅を行きました。	私は先週駅に行きました。	\N	ko	\N
225	51516d4ae63a	pair	私は先週病院を行きました。	私は先週病院に行きました。	\N	ko	\N
226	51516d4ae63a	pair	私は先週公園を行きました。	私は先週公園に行きました。	\N	ko	\N
227	51516d4ae63a	pair	私は先週会社を行きました。	私は先週会社に行きました。	\N	ko	\N
228	51516d4ae63a	pair	私は去年学校を行きました。	私は去年学校に行きました。	\N	ko	\N
229	51516d4ae63a	pair	私は去年駅を行きました。	私は去年駅に行きました。	\N	ko	\N
230	51516d4ae63a	pair	私は去年病院を行きました。	私は去年病院に行きました。	\N	ko	\N
231	51516d4ae63a	pair	私は去年公園を行きました。	私は去年公園に行きました。	\N	ko	\N
232	51516d4ae63a	pair	私は去年会社を行きました。	私は去年会社に行きました。	\N	ko	\N
233	51516d4ae63a	pair	私は先月学校を行きました。	私は先月学校に行きました。	\N	ko	\N
234	51516d4ae63a	pair	私は先月駅を行きました。	私は先月駅に行きました。	\N	ko	\N
235	51516d4ae63a	pair	私は先月病院を行きました。	私は先月病院に行きました。	\N	ko	\N
236	51516d4ae63a	pair	私は先月公園を行きました。	私は先月公園に行きました。	\N	ko	\N
237	51516d4ae63a	pair	私は先月会社を行きました。	私は先月会社に行きました。	\N	ko	\N
238	51516d4ae63a	pair	兄は昨日学校を行きました。	兄は昨日学校に行きました。	\N	ko	\N
239	51516d4ae63a	pair	兄は昨日駅を行きました。	兄は昨日駅に行きました。	\N	ko	\N
240	51516d4ae63a	pair	兄は昨日病院を行きました。	兄は昨日病院に行きました。	\N	ko	\N
241	51516d4ae63a	pair	兄は昨日公園を行きました。	兄は昨日公園に行きました。	\N	ko	\N
242	51516d4ae63a	pair	兄は昨日会社を行きました。	兄は昨日会社に行きました。	\N	ko	\N
243	51516d4ae63a	pair	兄は今朝学校を行きました。	兄は今朝学校に行きました。	\N	ko	\N
244	51516d4ae63a	pair	兄は今朝駅を行きました。	兄は今朝駅に行きました。	\N	ko	\N
245	51516d4ae63a	pair	兄は今朝病院を行きました。	兄は今朝病院に行きました。	\N	ko	\N
246	51516d4ae63a	pair	兄は今朝公園を行きました。	兄は今朝公園に行きました。	\N	ko	\N
247	51516d4ae63a	pair	兄は今朝会社を行きました。	兄は今朝会社に行きました。	\N	ko	\N
248	51516d4ae63a	pair	兄は先週学校を行きました。	兄は先週学校に行きました。	\N	ko	\N
249	51516d4ae63a	pair	兄は先週駅を行きました。	兄は先週駅に行きました。	\N	ko	\N
250	51516d4ae63a	pair	兄は先週病院を行きました。	兄は先週病院に行きました。	\N	ko	\N
251	51516d4ae63a	pair	兄は先週公園を行きました。	兄は先週公園に行きました。	\N	ko	\N
252	51516d4ae63a	pair	兄は先週会社を行きました。	兄は先週会社に行きました。	\N	ko	\N
253	696fc9cb1ee6	rejection		\N	\N	\N	2284e00b6746
254	696fc9cb1ee6	rejection		\N	\N	\N	cc09abfd9a00
255	696fc9cb1ee6	rejection		\N	\N	\N	4bd11a4bc0b9
256	696fc9cb1ee6	rejection		\N	\N	\N	c9fcdbbcbcd0
257	696fc9cb1ee6	rejection		\N	\N	\N	6a2d27153cfe
258	696fc9cb1ee6	rejection		\N	\N	\N	d028745685d0
259	696fc9cb1ee6	rejection		\N	\N	\N	4c0bf108807e
260	696fc9cb1ee6	rejection		\N	\N	\N	7fcba020b242
261	696fc9cb1ee6	rejection		\N	\N	\N	9e53b024d6c9
262	696fc9cb1ee6	rejection		\N	\N	\N	3f6549c714e4
263	696fc9cb1ee6	rejection		\N	\N	\N	4913ad739f03
264	696fc9cb1ee6	rejection		\N	\N	\N	41e8c66554c0
\.


--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.feedback (id, kind, status, text, corrected, edit, l1, comment, model, key_id, reviewed_at, created_at) FROM stdin;
2284e00b6746	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451294+09	2026-12-31 15:00:45.322687+09
3f6549c714e4	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451567+09	2026-12-31 15:00:45.40911+09
41e8c66554c0	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451616+09	2026-12-31 15:00:45.423463+09
4913ad739f03	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451592+09	2026-12-31 15:00:45.416562+09
4bd11a4bc0b9	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451378+09	2026-12-31 15:00:45.350654+09
4c0bf108807e	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451486+09	2026-12-31 15:00:45.384741+09
6a2d27153cfe	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451435+09	2026-12-31 15:00:45.367111+09
7fcba020b242	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451517+09	2026-12-31 15:00:45.392883+09
9e53b024d6c9	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451542+09	2026-12-31 15:00:45.40082+09
c9fcdbbcbcd0	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451406+09	2026-12-31 15:00:45.358813+09
cc09abfd9a00	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451351+09	2026-12-31 15:00:45.342098+09
d028745685d0	rejected	approved	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	\N	\N	\N	admin	2026-12-31 15:00:45.451461+09	2026-12-31 15:00:45.375985+09
055e3284a508	accepted	declined	弟は公園を行きました。	弟は公園に行きました。	{"start": 4, "end": 5, "replacement": "\\u306b", "original": "\\u3092"}	en	\N	\N	admin	2026-12-31 15:00:45.481131+09	2026-12-31 15:00:45.473026+09
35014874bc86	corrected	pending	𠮷田さんを会った。	𠮷田さんに会った。	\N	\N	\N	\N	admin	\N	2026-12-31 15:00:45.491346+09
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.jobs (id, kind, status, parameters, stage, progress, result, error, cancel_requested, attempts, lease, lease_expires_at, ending, started_at, finished_at, created_at) FROM stdin;
093a023c94f4	ingest	succeeded	{"name": "\\u4f5c\\u6587.tsv", "file_name": "\\u4f5c\\u6587.tsv", "options": {"format": null, "encoding": null, "l1": null, "source_column": null, "correction_column": null, "l1_column": null, "comment_column": null, "sheet": null, "max_distance": null}}	done	1	{"corpus_id": "4a2ac3c341d4", "duplicate": false, "pairs": 12, "correct_sentences": 0, "bad_rows": 0}	\N	f	1	\N	\N	\N	2026-12-31 15:00:39.667469+09	2026-12-31 15:00:40.783398+09	2026-12-31 15:00:39.09467+09
1ff47e3f96b0	ingest	succeeded	{"name": "native.txt", "file_name": "native.txt", "options": {"format": "text", "encoding": null, "l1": null, "source_column": null, "correction_column": null, "l1_column": null, "comment_column": null, "sheet": null, "max_distance": null}}	done	1	{"corpus_id": "a3053f6284a7", "duplicate": false, "pairs": 0, "correct_sentences": 200, "bad_rows": 0}	\N	f	1	\N	\N	\N	2026-12-31 15:00:41.039981+09	2026-12-31 15:00:42.538364+09	2026-12-31 15:00:40.838422+09
2bf7f976ea6a	ingest	succeeded	{"name": "particles.tsv", "file_name": "particles.tsv", "options": {"format": null, "encoding": null, "l1": "ko", "source_column": null, "correction_column": null, "l1_column": null, "comment_column": null, "sheet": null, "max_distance": null}}	done	1	{"corpus_id": "51516d4ae63a", "duplicate": false, "pairs": 40, "correct_sentences": 0, "bad_rows": 0}	\N	f	1	\N	\N	\N	2026-12-31 15:00:42.641967+09	2026-12-31 15:00:44.129619+09	2026-12-31 15:00:42.563059+09
6572203b9a81	import	failed	{"l1": null, "tokenisation": null}	unpacking	0	\N	the file is not a sound tar or zip archive: file could not be opened successfully	f	1	\N	\N	\N	2026-12-31 15:00:44.246265+09	2026-12-31 15:00:45.281602+09	2026-12-31 15:00:44.182235+09
0fbe42a1fd37	retrain	succeeded	{"corpora": ["a3053f6284a7", "51516d4ae63a"], "mode": "scratch", "l1": "ko", "tokenisation": null, "lm_order": null, "metric": "f0.5", "activate": true}	done	1	{"model_id": "scratch-bd85df970f6e", "activated": true, "gate": {"passed": true, "reasons": [], "margins": {"f05": 0.02, "changed": 0.01, "held_out_f05": 0.02}, "baseline_id": "adapted-f6c5ca6b04f6", "candidate": {"held_out": null, "guard": {"sentences": 39, "precision": 1.0, "recall": 1.0, "f05": 1.0, "changed": 0.0}}, "baseline": {"held_out": null, "guard": {"sentences": 39, "precision": 1.0, "recall": 1.0, "f05": 1.0, "changed": 0.0}}}, "pairs": 40, "held_out": 0, "notes": ["Too few sentences were new to hold any out, so the guard set decided alone."]}	\N	f	1	\N	\N	\N	2026-12-31 15:00:49.081264+09	2026-12-31 15:00:51.343186+09	2026-12-31 15:00:48.870242+09
cd9b4058de06	retrain	succeeded	{"corpora": null, "mode": "adapt", "l1": null, "tokenisation": null, "lm_order": null, "metric": "f0.5", "activate": true}	done	1	{"model_id": "adapted-f6c5ca6b04f6", "activated": true, "gate": {"passed": true, "reasons": [], "margins": {"f05": 0.02, "changed": 0.01, "held_out_f05": 0.2}, "baseline_id": "small-1", "candidate": {"held_out": {"sentences": 10, "precision": 1.0, "recall": 0.8, "f05": 0.9524, "changed": null}, "guard": {"sentences": 39, "precision": 1.0, "recall": 1.0, "f05": 1.0, "changed": 0.0}}, "baseline": {"held_out": {"sentences": 10, "precision": 0.0, "recall": 0.0, "f05": 0.0, "changed": null}, "guard": {"sentences": 39, "precision": 0.0, "recall": 0.0, "f05": 0.0, "changed": 0.0}}}, "pairs": 52, "held_out": 10, "notes": []}	\N	f	1	\N	\N	\N	2026-12-31 15:00:45.664786+09	2026-12-31 15:00:48.799272+09	2026-12-31 15:00:45.571574+09
\.


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.keys (id, name, prefix, digest, admin, rate_limit, revoked_at, created_at) FROM stdin;
74e9da831386	valid	tsk_d69b87	1e0115800c78aa8edb224d8fa45581e36518b35c1d9b250e79ad6c30a9958a00	f	600	\N	2026-12-31 15:00:45.504467+09
8e1e455687cd	revoked	tsk_50b588	2b111202f381475b2038875ca0858e16cab7370eab4cf9cd169885fcb4b7cc10	f	600	2026-12-31 15:00:45.537422+09	2026-12-31 15:00:45.513535+09
\.


--
-- Data for Name: models; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.models (id, origin, l1, active, activated_at, tokenisation, size_bytes, parent_id, digest, gate, corpora, created_at) FROM stdin;
small-1	starter	\N	f	2026-12-31 15:00:37.627169+09	characters	4092441	\N	ad0b909df2bbf7789fd5c6576ed1d9f9232b852cb7e47e9fd4db1e325ce9f68a	\N	[]	2026-12-31 15:00:37.623529+09
adapted-f6c5ca6b04f6	adapted	\N	t	2026-12-31 15:00:51.460697+09	characters	4105621	small-1	\N	{"passed": true, "reasons": [], "margins": {"f05": 0.02, "changed": 0.01, "held_out_f05": 0.2}, "baseline_id": "small-1", "candidate": {"held_out": {"sentences": 10, "precision": 1.0, "recall": 0.8, "f05": 0.9524, "changed": null}, "guard": {"sentences": 39, "precision": 1.0, "recall": 1.0, "f05": 1.0, "changed": 0.0}}, "baseline": {"held_out": {"sentences": 10, "precision": 0.0, "recall": 0.0, "f05": 0.0, "changed": null}, "guard": {"sentences": 39, "precision": 0.0, "recall": 0.0, "f05": 0.0, "changed": 0.0}}}	["4a2ac3c341d4", "a3053f6284a7", "51516d4ae63a", "696fc9cb1ee6"]	2026-12-31 15:00:48.794094+09
scratch-bd85df970f6e	scratch	ko	t	2026-12-31 15:00:51.477627+09	characters	16596	\N	\N	{"passed": true, "reasons": [], "margins": {"f05": 0.02, "changed": 0.01, "held_out_f05": 0.02}, "baseline_id": "adapted-f6c5ca6b04f6", "candidate": {"held_out": null, "guard": {"sentences": 39, "precision": 1.0, "recall": 1.0, "f05": 1.0, "changed": 0.0}}, "baseline": {"held_out": null, "guard": {"sentences": 39, "precision": 1.0, "recall": 1.0, "f05": 1.0, "changed": 0.0}}}	["a3053f6284a7", "51516d4ae63a"]	2026-12-31 15:00:51.33852+09
\.


--
-- Name: entries_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.entries_id_seq', 264, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: corpora pk_corpora; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.corpora
    ADD CONSTRAINT pk_corpora PRIMARY KEY (id);


--
-- Name: entries pk_entries; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT pk_entries PRIMARY KEY (id);


--
-- Name: feedback pk_feedback; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT pk_feedback PRIMARY KEY (id);


--
-- Name: jobs pk_jobs; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (id);


--
-- Name: keys pk_keys; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT pk_keys PRIMARY KEY (id);


--
-- Name: models pk_models; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.models
    ADD CONSTRAINT pk_models PRIMARY KEY (id);


--
-- Name: keys uq_keys_digest; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT uq_keys_digest UNIQUE (digest);


--
-- Name: ix_entries_corpus_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_entries_corpus_id ON public.entries USING btree (corpus_id, id);


--
-- Name: ix_feedback_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_feedback_status ON public.feedback USING btree (status);


--
-- Name: ix_jobs_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_jobs_status ON public.jobs USING btree (status);


--
-- Name: entries fk_entries_corpus_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_corpus_id FOREIGN KEY (corpus_id) REFERENCES public.corpora(id);


--
-- PostgreSQL database dump complete
--


