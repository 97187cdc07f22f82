"""The reasoning behind Aftermeet: no Streamlit, SQL or vendor SDK. Internal."""
