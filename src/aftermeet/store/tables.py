"""The schema as it stands today. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

documents = sa.Table(
    "documents",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("source", sa.Text, nullable=False, index=True),
    sa.Column("origin", sa.Text, index=True),
    sa.Column("category", sa.Text),
    sa.Column("digest", sa.String, nullable=False),
    sa.Column("sample", sa.Boolean, nullable=False),
)

clauses = sa.Table(
    "clauses",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("document_id", sa.ForeignKey("documents.id", ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("section", sa.Text),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("embedder", sa.String),
    sa.Column("vector", sa.LargeBinary),
)

counters = sa.Table(
    "counters",
    metadata,
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("value", sa.Integer, nullable=False),
)
